/** What the simulation knows of parties, guilds and roles, which are stored and changed outside it. */

import { ticksOf } from "../../../shared/constants.ts";
import { setUnseen } from "../staff/powers.ts";
import type { World } from "../world.ts";
import type { Groups, Player } from "./player.ts";

const REPORT_PERIOD_TICKS = ticksOf(0.5);

export function setGroups(world: World, player: Player, groups: Groups): void {
  const { partyId, guildTag, role, title } = groups;
  const labels = JSON.stringify([player.guildTag, player.role, player.title]);
  if (JSON.stringify([guildTag, role, title]) !== labels) world.fighters.metaVersion[player.id]++;
  Object.assign(player, { guildTag, role, title });
  if (player.unseen && role === "player") setUnseen(world, player, false);
  if (partyId === (player.party?.id ?? 0)) return;
  if (player.party) world.outbox.tell(player.id, { type: "party", members: [] });
  removeFromParty(world, player);
  if (partyId === 0) return;
  player.party = world.parties.get(partyId) ?? { id: partyId, members: [], reported: "" };
  player.party.members.push(player);
  world.parties.set(partyId, player.party);
}

export function removeFromParty(world: World, player: Player): void {
  const { party } = player;
  if (party === undefined) return;
  player.party = undefined;
  party.members.splice(party.members.indexOf(player), 1);
  party.reported = "";
  if (party.members.length === 0) world.parties.delete(party.id);
}

/** Members see each other's health and whereabouts from anywhere on the island. */
export function reportParties(world: World): void {
  if (world.tick % REPORT_PERIOD_TICKS !== 0) return;
  const { bodies, fighters } = world;
  for (const party of world.parties.values()) {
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
    if (report === party.reported) continue;
    party.reported = report;
    const message = { type: "party", members } as const;
    for (const { id } of members) world.outbox.tell(id, message);
  }
}
