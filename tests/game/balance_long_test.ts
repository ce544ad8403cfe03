import assert from "node:assert/strict";
import { fightBoss } from "../../tools/balance/boss_fight.ts";
import { DAMAGE_PARTY, playVoyage, ROLE_PARTY } from "../../tools/balance/choices.ts";
import { playWeek } from "../../tools/balance/week.ts";

Deno.test("thirty need over a minute for a boss, and die if they stand in its circles", async () => {
  const careful = await fightBoss({ zone: "desert", players: 30, careless: false, seed: 1 });
  assert.ok(careful.bossFell && careful.seconds > 60, JSON.stringify(careful));
  const careless = await fightBoss({ zone: "desert", players: 30, careless: true, seed: 1 });
  assert.ok(careless.deaths > 20, JSON.stringify(careless));
});

Deno.test("standing still fails at tier 5, and roles win a tier that damage alone loses", async () => {
  const wins = async (crew, tier, careless) =>
    (await playVoyage({ crew, tier, careless, seed: 1 })).won;
  assert.deepEqual([
    await wins(ROLE_PARTY, 5, true),
    await wins(DAMAGE_PARTY, 9),
    await wins(ROLE_PARTY, 9),
  ], [false, false, true]);
});

Deno.test("a keen player's first three hours reach level 30, with something new every 20 minutes", async () => {
  const { firsts: _, ...week } = await playWeek("blade", 3, 1);
  assert.ok(
    week.level === 30 && week.quests > 40 && week.longestGapMinutes < 20,
    JSON.stringify(week),
  );
});
