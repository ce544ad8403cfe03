import assert from "node:assert/strict";
import { deleteAccount } from "../../platform/accounts/mod.ts";
import { requestJoin } from "../../platform/channels/mod.ts";
import { writeBatch } from "../../platform/characters/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import * as groups from "../../platform/social/groups.ts";
import { foundGuild } from "../../platform/social/guilds.ts";
import { acceptInvitation, invite } from "../../platform/social/invitations.ts";
import { GUILD_SIZE, MAX_FRIENDS, MAX_OPEN_INVITATIONS } from "../../shared/rules/mod.ts";
import {
  addChannel,
  addCharacter,
  held,
  lease,
  operation,
  silence,
} from "../support/characters.ts";
import { bothEnginesTest, databaseTest } from "../support/database.ts";
import { namesOf, openRooms, ranksOf, soon } from "./rooms.ts";

async function addCrowd(db, count) {
  const crowd = [];
  for (let n = 0; n < count; n++) {
    crowd.push({ id: await addCharacter(db, `P${n}`), name: `P${n}` });
  }
  return crowd;
}

const codeOf = (refusal) => refusal?.code ?? "done";

bothEnginesTest("friends are made by consent, and see each other come and go", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, cid] = await rooms.enter("Ana", "Cid");
  const bia = await rooms.add("Bia");
  for (const name of ["bia", "Cid"]) await ana.ask("inviteTo", { kind: "friend", name });
  assert.deepEqual([ana.people.friends, namesOf(ana.people.invitations.sent)], [[], [
    "Bia",
    "Cid",
  ]]);
  assert.equal(await cid.ask("answer", { kind: "friend", name: "Ana", accept: false }), "done");
  assert.equal(await cid.ask("answer", { kind: "friend", name: "Ana", accept: true }), "noInvite");

  await bia.enter(rooms[1]);
  assert.deepEqual(bia.people.invitations.received, [{ kind: "friend", name: "Ana", guild: "" }]);
  // Asking back is accepting.
  await bia.ask("inviteTo", { kind: "friend", name: "Ana" });
  assert.deepEqual(bia.people.friends, [{
    name: "Ana",
    level: 1,
    faction: 1,
    channel: 1,
    zone: "forest",
  }]);
  assert.equal(await ana.ask("inviteTo", { kind: "friend", name: "Bia" }), "alreadyFriends");

  const seesBiaOn = (channel) => soon(() => ana.people.friends[0]?.channel === channel);
  await bia.leave();
  await seesBiaOn(0);
  await bia.enter(rooms[0]);
  await seesBiaOn(1);
  await bia.leave();
  await db`update characters set saved_at = now() - interval '1 hour' where id = ${bia.id}`;
  await bia.enter(rooms[1]);
  await seesBiaOn(2);
  await ana.isTold("friendOnline Bia");
  assert.deepEqual(ana.notices().slice(2), [
    "inviteDeclined Cid",
    "friendAdded Bia",
    "friendOnline Bia",
  ]);

  await ana.ask("unfriend", { name: "Bia" });
  await soon(() => bia.people.friends.length === 0);
});

databaseTest("friends, invitations and a guild's members have limits", async (db) => {
  const [host, ...crowd] = await addCrowd(db, MAX_FRIENDS + 2);
  const [last, extra] = crowd.splice(-2);
  const inviting = async (kind, guest, from = host) =>
    codeOf(await invite(db, kind, from.id, guest));
  await db`insert into charters values (${host.id}, 1)`;
  await foundGuild(db, host, { name: "Crowd", tag: "ALL" });
  for (const guest of crowd.slice(0, MAX_OPEN_INVITATIONS)) await inviting("party", guest);
  assert.equal(await inviting("party", last), "tooManyInvitations");
  assert.equal(await inviting("party", crowd[0]), "done");

  assert.equal(await inviting("guild", last), "done");
  for (const guest of crowd.slice(0, GUILD_SIZE - 1)) {
    for (const kind of ["friend", "guild"]) {
      await inviting(kind, guest);
      assert.equal(await acceptInvitation(db, kind, host, guest), undefined);
    }
  }
  assert.equal(codeOf(await acceptInvitation(db, "guild", host, last)), "guildFull");
  assert.deepEqual([await inviting("friend", last), await inviting("friend", extra)], [
    "done",
    "friendsFull",
  ]);
  await inviting("friend", host, extra);
  assert.equal(codeOf(await acceptInvitation(db, "friend", extra, host)), "friendsFull");
  assert.equal(codeOf(await acceptInvitation(db, "friend", host, last)), "done");
});

bothEnginesTest("a party lasts through reloads and channels, and has one leader", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, bia, cid, stranger] = await rooms.enter("Ana", "Bia", "Cid", "Stranger");
  await stranger.ask("invite", { name: "Bia" });
  await ana.ask("invite", { name: "Bia" });
  await soon(() => bia.of("invited").length === 2);
  assert.equal(await bia.ask("answerInvite", { accept: true }), "done");
  await bia.bring("party", cid);
  assert.equal(await bia.ask("answerInvite", { accept: true }), "alreadyInParty");

  await ana.leave();
  await ana.enter(rooms[1]);
  assert.deepEqual(ranksOf(ana.people.party), ["Ana leader", "Bia member", "Cid member"]);
  assert.ok(ana.groups.partyId > 0 && ana.groups.partyId === cid.groups.partyId);
  await soon(() => cid.people.party[0].channel === 2);

  const party = { kind: "party" };
  assert.equal(await bia.ask("removeMember", { ...party, name: "Cid" }), "rankTooLow");
  assert.equal(await ana.ask("removeMember", { ...party, name: "Stranger" }), "notAMember");
  assert.equal(await ana.ask("setRank", { ...party, name: "Cid", rank: "officer" }), "noSuchRank");
  await ana.ask("setRank", { ...party, name: "Cid", rank: "leader" });
  assert.equal(await cid.ask("removeMember", { ...party, name: "Ana" }), "done");
  await soon(() => ana.groups.partyId === 0);
  await ana.isTold("removedFromParty Cid");
  assert.deepEqual(ana.notices().slice(-2), ["leadsParty Cid", "removedFromParty Cid"]);
  await cid.ask("leaveGroup", party);
  await soon(() => bia.people.party.length === 0);
  await soon(() => bia.notices().at(-1) === "leftParty Cid");
  assert.deepEqual(bia.notices().slice(-2), ["leftParty Ana", "leftParty Cid"]);
  assert.equal((await db`select from groups`).length, 0);
});

bothEnginesTest("a party drops those who have been offline for five minutes", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, bia, cid] = await rooms.enter("Ana", "Bia", "Cid");
  await Promise.all([
    ana.bring("party", bia),
    soon(() => ana.people.party.length).then(() => ana.bring("party", cid)),
  ]);
  await Promise.all([ana.leave(), bia.leave()]);
  await db`update characters set saved_at = now() - case id
    when ${bia.id} then interval '290 seconds' else interval '301 seconds' end`;
  await groups.dropOfflinePartyMembers(db);
  await soon(() => cid.people.party.length === 2);
  assert.deepEqual(ranksOf(cid.people.party), ["Bia leader", "Cid member"]);
  await cid.isTold("leftParty Ana");
  // One is an event and the other comes with the list, so either may be first.
  assert.deepEqual(cid.notices().slice(-2).sort(), ["leadsParty Bia", "leftParty Ana"]);
});

databaseTest("joining prefers the party's channel, also after its own has died", async (db) => {
  const [ana, bia, cid, other] = await addCrowd(db, 4);
  for (const [id, players] of [[1, 0], [2, 0], [3, 5]]) await addChannel(db, id, { players });
  for (const guest of [bia, cid]) await groups.joinGroup(db, guest, ana.id, null);
  const channelFor = async ({ id }) => {
    await requestJoin(db, { characterId: id, hostname: "localhost" });
    return (await db`select channel_id from tickets where character_id = ${id}`)[0].channelId;
  };
  await lease(db, ana.id, 1);
  assert.deepEqual([await channelFor(bia), await channelFor(other)], [1, 3]);

  // One seat short of the share at which newcomers start to go to the emptier channel.
  await silence(db, 1);
  await db`delete from tickets`;
  await addChannel(db, 3, { players: 7 });
  assert.deepEqual(await Promise.all([ana, bia, cid, other].map(channelFor)), [3, 3, 3, 2]);
});

bothEnginesTest(
  "whatever is accepted at once, nobody is in two parties and none has six",
  async (db) => {
    const crowd = await addCrowd(db, 15);
    const [hosts, guests] = [crowd.slice(0, 2), crowd.slice(2)];
    const pairs = guests.flatMap((guest) => hosts.map((host) => [host, guest]));
    for (const [host, guest] of pairs) await invite(db, "party", host.id, guest);
    const answers = await Promise.all(pairs.map((pair) => acceptInvitation(db, "party", ...pair)));
    const sizes = await db`select count(*) from group_members group by group_id`;
    assert.deepEqual(sizes.map(({ count }) => count), [5, 5]);
    assert.equal(answers.filter((refusal) => !refusal).length, 8);
    assert.deepEqual(
      new Set(answers.map(codeOf)),
      new Set(["done", "alreadyInParty", "partyFull"]),
    );
  },
);

bothEnginesTest("a guild has three ranks, checked as they are now", async (db) => {
  await using rooms = await openRooms(db);
  const [ana, bia, cid, dan, foe] = await rooms.enter("Ana", "Bia", "Cid", "Dan", "Foe");
  await db`update characters set faction = 2 where id = ${foe.id}`;
  const guild = (name, more) => ({ kind: "guild", name, ...more });
  assert.equal(await ana.ask("inviteTo", guild("Bia")), "notInGuild");
  assert.equal(await ana.found("  Maré   Alta ", "[maré]"), "done");
  assert.deepEqual([ana.people.guild.name, ana.groups.guildTag], ["Maré Alta", "MARÉ"]);
  assert.equal(await ana.ask("inviteTo", guild("Foe")), "otherFaction");
  await ana.bring("guild", bia);
  assert.equal(await bia.ask("inviteTo", guild("Cid")), "rankTooLow");
  assert.equal(await bia.ask("setGuildNotice", { text: "mine" }), "rankTooLow");

  await ana.ask("setRank", guild("Bia", { rank: "officer" }));
  await bia.bring("guild", cid);
  await bia.ask("inviteTo", guild("Dan"));
  await bia.ask("setGuildNotice", { text: "<b>Boss</b>\nat 8" });
  await soon(() => cid.people.guild.notice === "<b>Boss</b> at 8");
  assert.deepEqual(dan.people.invitations.received, [{ ...guild("Bia"), guild: "Maré Alta" }]);
  assert.equal(await bia.ask("removeMember", guild("Ana")), "rankTooLow");
  assert.equal(await bia.ask("setRank", guild("Cid", { rank: "officer" })), "rankTooLow");

  // Her channel has not heard of it yet.
  await groups.removeMember(db, "guild", ana, bia);
  const late = [bia.say("guild", "still here"), bia.ask("removeMember", guild("Cid"))];
  assert.deepEqual(await Promise.all(late), ["notInGuild", "notInGuild"]);
  assert.equal(await dan.ask("answer", guild("Bia", { accept: true })), "noInvite");
  await ana.ask("setRank", guild("Cid", { rank: "leader" }));
  assert.deepEqual(ranksOf(ana.people.guild.members), ["Ana officer", "Cid leader"]);
  assert.deepEqual([bia.people.guild, bia.groups.guildTag], [undefined, ""]);
});

bothEnginesTest("a guild has exactly one leader however its members go, or is gone", async (db) => {
  const [leader, ...members] = await addCrowd(db, 12);
  await db`insert into charters values (${leader.id}, 1)`;
  await foundGuild(db, leader, { name: "Crowd", tag: "ALL" });
  const { id } = await groups.readGroup(db, "guild", leader.id);
  for (const member of members) await groups.joinGroup(db, member, leader.id, id);
  await groups.setRank(db, "guild", leader.id, members[5], "officer");
  const leaders = async () =>
    (await db`select character_id from groups join group_members on character_id = leader_id`)
      .map(({ characterId }) => characterId);
  await deleteAccount(db, leader.id);
  assert.deepEqual(await leaders(), [members[5].id]);

  const last = members.pop();
  await Promise.all(
    members.map((member, turn) =>
      turn % 2
        ? groups.leaveGroup(db, "guild", member)
        : transaction(db, (sql) => deleteAccount(sql, member.id))
    ),
  );
  assert.deepEqual(await leaders(), [last.id]);
  await deleteAccount(db, last.id);
  assert.equal((await db`select from groups`).length, 0);
});

databaseTest("a guild's fee is paid once, and kept until a name is accepted", async (db) => {
  const [ana, bia] = await addCrowd(db, 2);
  const founding = async (founder, name, tag) =>
    codeOf(await foundGuild(db, founder, { name, tag }));
  assert.equal(await founding(ana, "Os Piratas", "PIL"), "noCharter");
  for (const { id } of [ana, bia]) {
    const character = await lease(db, id);
    const fee = { ...operation(character, 2, { coin: -500 }), reason: "charter" };
    const entry = { ...character, operations: [operation(character, 1, { coin: 600 }), fee] };
    for (const _ of ["sent", "sent again"]) await writeBatch(db, [entry]);
  }
  assert.equal(await founding(ana, "Os Piratas", "PIL"), "done");
  assert.equal(await founding(ana, "Another", "NEW"), "alreadyInGuild");
  const refused = {
    guildNameTaken: [["os  piratas", "NEW"], ["0sPiratas", "NEW"]],
    guildTagTaken: [["Another", "pil"], ["Another", "P1L"]],
    badGuildName: [["ab", "NEW"], ["x".repeat(25), "NEW"], ["<img>", "NEW"], ["a\0bc", "NEW"], [
      "ab\u202ec",
      "NEW",
    ]],
    badGuildTag: [["Another", "A"], ["Another", "ABCDE"], ["Another", "A B"], ["Another", "A\nB"], [
      "Another",
      "A][",
    ]],
    guildNameReserved: [["Game Master", "NEW"], ["Another", "gm"], ["Another", "M0D"]],
  };
  for (const [code, cases] of Object.entries(refused)) {
    for (const typed of cases) assert.equal(await founding(bia, ...typed), code, typed.join());
  }
  assert.equal(await founding(bia, "海の民", "海民"), "done");
  await groups.leaveGroup(db, "guild", bia);
  assert.equal(await founding(bia, "海の民", "海民"), "noCharter");
  assert.deepEqual(await held(db, bia.id), { coin: 100 });
});
