/** Parties live in one channel, and last while their members stay in it. */

import { nameKeys } from "../../../platform/accounts/names.ts";
import { ticksOf } from "../../../shared/constants.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import { PARTY_SIZE } from "../../../shared/rules/mod.ts";
import type { World } from "../world.ts";
import type { Party, Player } from "./player.ts";

const INVITE_LIFE_TICKS = ticksOf(30);
const REPORT_PERIOD_TICKS = ticksOf(0.5);

export function invite(
  world: World,
  player: Player,
  { name: typedName }: ClientMessageOf<"invite">,
): ServerMessage | void {
  const [guest] = nameKeys(typedName)
    .flatMap((key) => world.players.filter((other) => other.nameKey === key));
  if (!guest || guest === player) return notice("noSuchPlayer", { name: typedName });
  if (guest.party) return notice("alreadyInParty", { name: guest.name });
  if (isFull(player.party)) return notice("partyFull");
  if (guest.invite && guest.invite.expiresAt > world.tick) return notice("tooFast");
  guest.invite = { from: player.characterId, expiresAt: world.tick + INVITE_LIFE_TICKS };
  world.outbox.tell(guest.id, { type: "invited", name: player.name });
  world.outbox.tell(player.id, notice("inviteSent", { name: guest.name }));
}

export function answerInvite(
  world: World,
  guest: Player,
  { accept }: ClientMessageOf<"answerInvite">,
): ServerMessage | void {
  const open = guest.invite && guest.invite.expiresAt > world.tick ? guest.invite : undefined;
  const host = open && world.playerByCharacter.get(open.from);
  guest.invite = undefined;
  if (!host) return notice("noInvite");
  if (!accept) return world.outbox.tell(host.id, notice("inviteDeclined", { name: guest.name }));
  if (guest.party) return notice("alreadyInParty", { name: guest.name });
  if (isFull(host.party)) return notice("partyFull");

  const party = guest.party = host.party ??= { members: [host], reported: "" };
  party.members.push(guest);
  world.parties.add(party);
  tellParty(world, party, notice("joinedParty", { name: guest.name }));
}

export function quitParty(world: World, player: Player): ServerMessage | void {
  return player.party ? leaveParty(world, player) : notice("notInParty");
}

export function leaveParty(world: World, player: Player): void {
  const party = player.party!;
  tellParty(world, party, notice("leftParty", { name: player.name }));
  const leaving = party.members.length > 2 ? [player] : [...party.members];
  for (const member of leaving) {
    party.members.splice(party.members.indexOf(member), 1);
    member.party = undefined;
    world.outbox.tell(member.id, { type: "party", members: [] });
  }
  if (party.members.length === 0) world.parties.delete(party);
}

/** Members see each other's health and whereabouts from anywhere on the island. */
export function reportParties(world: World): void {
  if (world.tick % REPORT_PERIOD_TICKS !== 0) return;
  const { bodies, fighters } = world;
  for (const party of world.parties) {
    const members = party.members.map(({ id, name }) => ({
      id,
      name,
      level: fighters.level[id],
      hp: Math.ceil(fighters.hp[id]),
      maxHp: fighters.maxHp[id],
      x: Math.floor(bodies.x[id]),
      z: Math.floor(bodies.z[id]),
    }));
    const report = JSON.stringify(members);
    if (report !== party.reported) tellParty(world, party, { type: "party", members });
    party.reported = report;
  }
}

function isFull(party: Party | undefined): boolean {
  return party !== undefined && party.members.length >= PARTY_SIZE;
}

function tellParty(world: World, party: Party, message: ServerMessage): void {
  for (const { id } of party.members) world.outbox.tell(id, message);
}
