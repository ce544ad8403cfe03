import assert from "node:assert/strict";
import { WEAPON_KINDS, ZONE_KEYS } from "../../shared/content/mod.ts";
import { fightBoss } from "../../tools/balance/boss_fight.ts";
import { playCareer } from "../../tools/balance/career.ts";

for (const weapon of WEAPON_KINDS) {
  Deno.test(`with a ${weapon}: a kill in a minute, a forged weapon in ten, and steadily to 12`, async () => {
    const { firstKillSeconds, forgedWeaponSeconds, levelSeconds, deaths } = await playCareer(
      weapon,
      12,
      1,
    );
    assert.ok(firstKillSeconds <= 60 && forgedWeaponSeconds <= 600);
    assert.equal(levelSeconds.length, 12);
    const minutes = levelSeconds.slice(1).map((seconds, place) =>
      (seconds - levelSeconds[place]) / 60
    );
    assert.ok(minutes.every((span) => span < 15), `minutes for each level: ${minutes}`);
    assert.ok(levelSeconds[11] > 15 * 60 && levelSeconds[11] < 60 * 60);
    assert.ok(deaths < 20, `${deaths} deaths`);
  });
}

for (const zone of ZONE_KEYS) {
  Deno.test(`the ${zone}'s boss kills one careless player and falls to five careful ones`, async () => {
    const alone = await fightBoss({ zone, players: 1, careless: true, seed: 1 });
    assert.deepEqual([alone.bossFell, alone.deaths], [false, 1]);
    const party = await fightBoss({ zone, players: 5, careless: false, seed: 1 });
    assert.ok(
      party.bossFell && party.reachedSecondPhase && party.deaths <= 1 && party.seconds > 60 &&
        party.seconds < 240,
      JSON.stringify(party),
    );
  });
}
