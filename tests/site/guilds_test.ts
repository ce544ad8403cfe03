import assert from "node:assert/strict";
import { setBan } from "../../platform/operations/mod.ts";
import { setGuildNotice, setRank } from "../../platform/social/groups.ts";
import { addGuild } from "../support/guilds.ts";
import { siteTest } from "./site.ts";

const rowsOf = ({ text }) =>
  text.match(/<tbody>.*<\/tbody>/)[0].split("</tr>").slice(0, -1)
    .map((row) => row.replace(/<.*?>/g, " ").trim().replace(/ +/g, " "));

siteTest("a guild has a public page, which its members link to", async (site, { database }) => {
  const [ana, guest] = [site.visitor(), site.visitor()];
  await ana.signUp("Ana");
  const [leader, , caio, dora] = await addGuild(database, "Maré Alta", "MARÉ", [
    "Ana",
    "Bia",
    "Caio",
    "Dora",
  ]);
  await setRank(database, "guild", leader.id, caio, "officer");
  await setGuildNotice(database, leader.id, "We raid at dawn");
  await setBan(database, dora.id, 60, null);

  const page = await guest.get("/guilds/mar%C3%A9");
  assert.match(page.text, /<h1><bdi>Maré Alta<.*MARÉ.*Tide · 4 members.*Founded on/);
  assert.deepEqual(rowsOf(page), ["Ana Leader 1", "Caio Officer 1", "Bia Member 1"]);
  assert.doesNotMatch(page.text, /dawn/);
  assert.match((await guest.get("/guilds/MARÉ?lang=pt")).text, /4 membros.*Fundada em.*Líder/);
  for (const path of ["/", "/leaderboard", "/account", "/guilds"]) {
    assert.match((await ana.get(path)).text, /href="\/guilds\/MAR%C3%89"/, path);
  }
  for (const tag of ["NONE", "%00", "%E0%A4", "a".repeat(500)]) {
    const { status, text } = await ana.get(`/guilds/${tag}`);
    assert.deepEqual([status, /No guild has that tag/.test(text)], [404, true], tag);
  }

  await database`update groups set name = '"><b>x'`;
  for (const path of ["/leaderboard", "/account", "/guilds", "/guilds/MARÉ"]) {
    const { text } = await ana.get(path);
    assert.ok(text.includes("&lt;b>x") && !text.includes("<b>x"), path);
  }
});

siteTest("the list of guilds comes in pages, newest first", async (site, { database }) => {
  const guest = site.visitor();
  assert.match((await guest.get("/guilds")).text, /No guild has been founded/);
  await database`
    insert into groups (kind, leader_id, faction, name, tag)
    select kind, 0, 1, 'Guild', 'G' || n from generate_series(1, 52) n, unnest('{guild, party}'::text[]) kind
    order by n`;
  const tagsOf = (page) => rowsOf(page).map((row) => row.split(" ")[0]);
  const first = await guest.get("/guilds");
  assert.deepEqual(tagsOf(first), Array.from({ length: 50 }, (_, place) => `G${52 - place}`));
  const second = await guest.get(first.text.match(/\/guilds\?before=\d+/)[0]);
  assert.deepEqual(tagsOf(second), ["G2", "G1"]);
  assert.doesNotMatch(second.text, /Older guilds/);
  for (const before of ["x", "-1", "99999999999"]) {
    assert.equal((await guest.get(`/guilds?before=${before}`)).status, 404);
  }
});
