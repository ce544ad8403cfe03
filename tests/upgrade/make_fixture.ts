/** Plays a small realm with this release, and stores it for every later one to open. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { findAccount } from "../../platform/accounts/mod.ts";
import { command, runCommand } from "../../platform/cli.ts";
import { connect } from "../../platform/database/mod.ts";
import { locateDatabase } from "../../platform/embedded/mod.ts";
import { backUp } from "../../platform/operations/mod.ts";
import { levelStart } from "../../shared/rules/mod.ts";
import { signUp } from "../../tools/bots/mod.ts";
import { Admin } from "../admin/cli.ts";
import { allPlaying, enter, walk } from "../realm/crowd.ts";
import { startRealm } from "../support/realm.ts";
import { contentsOf, fillRealm } from "../support/filled_realm.ts";
import { until } from "../support/wait.ts";
import { FIXTURES, fortuneOf, migrationDigests, packDatabase, tableDigests } from "./fixture.ts";

const NAME = "Iracema";
const PASSWORD = "uma senha de teste";

async function play(realm) {
  const cookie = await signUp(realm.url, NAME, PASSWORD);
  const { id } = await findAccount(realm.database, NAME);
  await realm.database`
    update characters set level = 5, experience = ${levelStart(5) + 17}, goal = 1 where id = ${id}`;
  await using players = enter(realm, [{ id, name: NAME, cookie }]);
  const [player] = players;
  await allPlaying(players);
  const admin = new Admin({ url: realm.databaseUrl, env: { SUDO_USER: "operator" } });
  await admin.text("players", "give", NAME, "coin", "1234");
  await admin.text("players", "give", NAME, "copper_blade", "--refine", "4");
  player.send({ type: "equip", item: "copper_blade", refine: 4 });
  await until(() => player.game.equipment.weapon?.refine === 4);
  const [x, z] = await walk(player);
  return { name: NAME, password: PASSWORD, position: { x, z }, fortune: fortuneOf(player.game) };
}

async function makeFixture(release) {
  const fixture = join(FIXTURES, release);
  if (existsSync(fixture)) throw new Error(`${fixture} exists, and a fixture is never changed`);
  await using realm = await startRealm({ engine: "embedded", args: ["--no-panoptico"] });
  const player = await play(realm);
  await realm.stop();

  await Deno.mkdir(fixture, { recursive: true });
  const tables = {};
  {
    await using place = await locateDatabase(realm.dataFolder);
    const database = connect(place.url);
    await fillRealm(database);
    const contents = await contentsOf(database);
    for (const [name, [row]] of Object.entries(contents)) {
      if (row === undefined) throw new Error(`nothing fills ${name}: add it to stocked_realm.ts`);
      tables[name] = { columns: Object.keys(JSON.parse(row)) };
    }
    Object.assign(tables, tableDigests(contents, tables));
    await backUp(database, join(fixture, "realm.backup.gz"));
    await database.end();
  }
  await packDatabase(realm.dataFolder, fixture);
  const expected = { migrations: await migrationDigests(), tables, player };
  await Deno.writeTextFile(join(fixture, "expected.json"), JSON.stringify(expected, null, 2));
  console.log(`Wrote ${fixture}. Run deno fmt, and commit it.`);
}

await runCommand(
  command("make_fixture", "Stores a realm and a backup that every later release must open.")
    .argument("<RELEASE>", "the version being released").action(makeFixture),
);
