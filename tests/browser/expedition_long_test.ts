import assert from "node:assert/strict";
import { ensureBotAccounts } from "../../platform/accounts/mod.ts";
import { checkLedger, giveOffline } from "../../platform/characters/mod.ts";
import { placeBots } from "../../platform/characters/offline.ts";
import { Faction } from "../../shared/entity.ts";
import { distanceBetween, growIsland, levelStart } from "../../shared/rules/mod.ts";
import { Bot } from "../../tools/bots/mod.ts";
import { servingChannels } from "../realm/crowd.ts";
import { browserTest } from "../support/browser.ts";
import { held } from "../support/characters.ts";
import { until } from "../support/wait.ts";
import { Player, startQuietRealm } from "./player.ts";
import { stage, talk } from "./staging.ts";

const PICTURES = Deno.env.get("ILHA_TEST_PICTURES");
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const GEAR = ["tideglass_bow", "tideglass_armor"].map((item) => ({ item, refine: 10, count: 1 }));
const equipment = { weapon: GEAR[0], armor: GEAR[1] };
const { dock } = growIsland("forest").layout;

async function enterBots({ database, url }, count) {
  const names = Array.from({ length: count }, (_, place) => `Deckhand${place}`);
  const accounts = await ensureBotAccounts(
    database,
    names.map((name) => ({ name, faction: Faction.Tide })),
  );
  const start = { faction: Faction.Tide, level: 30, experience: levelStart(30), ...dock };
  await placeBots(database, "forest", accounts.map(({ id }) => ({ id, ...start })));
  for (const { id } of accounts) for (const gift of GEAR) await giveOffline(database, id, gift);
  // With no companions among them, they follow the person who invites them.
  const bots = accounts.map(({ cookie }, place) =>
    new Bot({ siteUrl: url, name: names[place], cookie, weapon: "bow", companions: new Set() })
  );
  await until(() => bots.every(({ isPlaying }) => isPlaying));
  return bots;
}

browserTest(
  "browsers and bots finish an expedition, though their channel is killed on the way",
  async (browser) => {
    await using realm = await startQuietRealm();
    await using stack = new AsyncDisposableStack();
    const { database } = realm;
    const people = await Promise.all([
      Player.signUp(browser, realm, "Ana"),
      Player.signUp(browser, realm, "Bea", PHONE),
    ]);
    const [ana, bea] = people;
    await Promise.all(
      people.map((player) =>
        stage(realm, player, { beside: "ferryman", level: 30, goal: 12, gifts: GEAR, equipment })
      ),
    );
    const bots = (await enterBots(realm, 3)).map((bot) => stack.use(bot));
    const picture = (name) =>
      PICTURES &&
      Promise.all(people.map(({ page, name: who }) =>
        page.screenshot({ path: `${PICTURES}/${name} ${who}.png` })
      ));
    for (const { name } of [bea, ...bots]) await ana.say(`/invite ${name}`);
    await bea.press(bea.button("Accept"));
    await ana.until(({ party }) => party.length === 5);

    async function setOut() {
      await talk(ana);
      await ana.press(ana.button("Expeditions").last());
      await picture("window");
      await ana.button("Set out").first().dblclick();
      await bea.press(bea.button("Accept"));
      await until(() => bots.every(({ client }) => client.game.place?.islet));
      await Promise.all(people.map((player) => player.page.getByText("Follow the path").waitFor()));
    }
    const playUntil = (isDone) =>
      until(async () => {
        await Promise.all(people.map(async (player) => {
          const getUp = player.button(/^Get up/);
          await (await getUp.isVisible()
            ? player.press(getUp)
            : player.page.keyboard.press("KeyG"));
        }));
        return isDone(await ana.state());
      }, { timeoutMs: 900_000, everyMs: 2500 });

    await setOut();
    await picture("landing");
    await playUntil(({ expedition }) => expedition.wave === 2);
    await picture("wave");
    const { place, bag: shown } = await ana.state();
    const [{ pid }] = await database`select pid from channels where id = ${place.channel}`;
    Deno.kill(pid, "SIGKILL");
    const back = await ana.until((state) =>
      state.place.channel !== place.channel && state.party.length === 5 && state
    );
    assert.ok(!back.place.islet && distanceBetween(back.self, dock) < 3);
    assert.ok(shown.coin > 0 && back.bag.coin >= shown.coin);
    await Promise.all(people.map((player) => player.arrival()));

    await setOut();
    await playUntil(({ expedition }) => expedition.stage === 1);
    await bea.page.reload();
    await bea.arrival();
    assert.ok((await bea.state()).place.islet, "a reload returns a player to the islet");
    await playUntil(({ expedition, entities }) =>
      expedition.stage === expedition.stages - 1 &&
      entities.some(({ kind, hp, maxHp }) => kind === 2 && hp < 0.8 * maxHp)
    );
    await picture("boss");
    await playUntil(({ expedition }) => expedition.state === "won");
    await ana.until(({ bag }) => bag.sea_glass > 0);
    await picture("won");
    await ana.page.reload();
    await ana.arrival();
    for (const player of people) await player.press(player.button("Sail home"));
    for (const player of people) await player.until(({ place }) => !place.islet);

    const paid = await database`
    select count(*)::int from ledger where reason = 'expedition' and item = 'sea_glass' group by character_id`;
    assert.deepEqual(paid.map(({ count }) => count), [1, 1, 1, 1, 1]);
    const [{ id }] = await database`select id from accounts where name = 'Ana'`;
    assert.equal((await held(database, id)).sea_glass, (await ana.state()).bag.sea_glass);
    assert.deepEqual((await checkLedger(database)).imbalances, []);
    const ranked = await (await fetch(`${realm.url}/api/rankings?board=tier`)).text();
    assert.ok(ranked.includes("Ana") && ranked.includes("Bea"), ranked);
    assert.deepEqual(people.flatMap(({ errors }) => errors), []);
  },
);

browserTest("strangers on two islands find a group, and land on one islet", async (browser) => {
  await using realm = await startQuietRealm(["--min-channels", "forest=1,desert=1,ice=0"]);
  await servingChannels(realm, 1, "desert");
  const people = await Promise.all([
    Player.signUp(browser, realm, "Ana"),
    Player.signUp(browser, realm, "Bea", PHONE),
  ]);
  const [ana, bea] = people;
  for (const [player, zone] of [[ana, "forest"], [bea, "desert"]]) {
    await stage(realm, player, { beside: "ferryman", zone, level: 14, goal: 12 });
    await talk(player);
    await player.press(player.button("Expeditions").last());
    await player.press(player.button("Find a group"));
  }
  for (const player of people) await player.button("Join my party").waitFor();

  await ana.press(ana.button("Set out").first());
  await bea.press(bea.button("Accept"));
  await bea.until(({ place }) => place.islet);
  await Promise.all([ana.sees(bea), bea.sees(ana)]);
  await bea.arrival();
  if (PICTURES) await bea.page.screenshot({ path: `${PICTURES}/called Bea.png` });
  assert.deepEqual(people.flatMap(({ errors }) => errors), []);
});
