import assert from "node:assert/strict";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import { addGuild } from "../support/guilds.ts";
import { addScores, finishSeason } from "../support/scores.ts";
import { siteTest } from "./site.ts";

siteTest("the rankings are public, as pages and as JSON", async (site, { database }) => {
  const visitor = site.visitor();
  const page = async (query) => (await visitor.get(`/leaderboard?${query}`)).text;
  const json = async (query) => JSON.parse((await visitor.get(`/api/rankings?${query}`)).text);
  assert.match(await page("board=kills"), /Season 1.*Nobody is ranked/);
  const { day } = await readLiveRealm(database);
  await addGuild(database, "Maré Alta", "MARÉ", ["Ana"]);
  await addScores(
    database,
    "Ana",
    { board: "tier", value: 7 },
    { board: "renown", value: 1500 },
    { board: "daily", day, value: 545 },
  );
  await addScores(database, "Bia", { board: "daily", day: day - 1, value: 600 });

  const guild = { name: "Maré Alta", tag: "MARÉ" };
  const ana = { place: 1, name: "Ana", guild, faction: "tide" };
  const { headers } = await visitor.get("/api/rankings");
  assert.equal(headers.get("access-control-allow-origin"), "*");
  assert.deepEqual((await json("")).places[0], { ...ana, value: 0, level: 1 });
  assert.deepEqual(await json("board=tier"), {
    board: "tier",
    season: { number: 1, startedAt: null, endedAt: null },
    places: [{ ...ana, value: 7 }],
    pastWinners: [],
  });
  assert.deepEqual((await json("board=daily")).today, [{ ...ana, value: 545 }]);
  assert.match(await page("board=daily"), /Today.*Ana.*9:05.*Yesterday.*Bia.*10:00.*Days won/);
  assert.match(await page("board=guilds&lang=pt"), /Temporada 1.*Maré Alta.*1\.500/);

  await addScores(database, "Ana", { board: "renown", value: 1 });
  const guildsIn = async (season) => (await json(`board=guilds&season=${season}`)).places;
  assert.equal((await guildsIn(1))[0].value, 1500, "it is cached");
  await finishSeason(database);
  assert.deepEqual(await guildsIn(1), [{ place: 1, ...guild, faction: "tide", value: 1501 }]);
  assert.deepEqual(await guildsIn(2), []);
  assert.match(await page("board=tier&lang=en"), /Season 2.*Past winners.*of season 1.*<bdi>Ana</);
  assert.doesNotMatch(await page("board=daily&season=1"), /Yesterday/);

  for (const query of ["board=gold", "board=tier&season=3", "board=tier&season=1e99", "season=0"]) {
    for (const path of ["/leaderboard", "/api/rankings"]) {
      assert.equal((await visitor.get(`${path}?${query}`)).status, 404, query);
    }
  }
});
