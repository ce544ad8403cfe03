/** Moves players between the island and its islets. It runs first, so a player's tick is in one world. */

import { ticksOf } from "../../../shared/constants.ts";
import { Flag } from "../../../shared/entity.ts";
import type { Spot } from "../../../shared/terrain/types.ts";
import { cancelAction } from "../entities/actions.ts";
import { hasFlag } from "../entities/entities.ts";
import { setGroups } from "../players/groups.ts";
import type { Player } from "../players/player.ts";
import { enterWorld, removePlayer, stateOf } from "../players/presence.ts";
import { reviewJournal } from "../quests/journal.ts";
import type { World } from "../world.ts";

/** How long an islet waits for a crew that is all disconnected, and is kept after its end. */
const EMPTY_TICKS = ticksOf(120);
const ENDED_TICKS = ticksOf(120);

export function moveCrews(home: World): void {
  const { islets, tick } = home;
  for (let place = islets.length - 1; place >= 0; place--) {
    const islet = islets[place];
    const expedition = islet.expedition!;
    const { crew, endedAt = Infinity, visitedAt } = expedition;
    if (tick > Math.min(endedAt + ENDED_TICKS, visitedAt + EMPTY_TICKS)) crew.length = 0;
    for (const characterId of crew) {
      const player = home.playerByCharacter.get(characterId);
      if (player) cross(home, player, islet, islet.terrain.layout.spawn);
    }
    for (const player of islet.players.filter(({ characterId }) => !crew.includes(characterId))) {
      cross(islet, player, home, home.terrain.layout.dock);
    }
    if (islet.players.length > 0) expedition.visitedAt = tick;
    else if (crew.length === 0) islets.splice(place, 1);
  }
}

/** The player keeps all that it is, operations under way included, and gets a new body. */
function cross(from: World, player: Player, to: World, at: Spot): void {
  // With no id free, it is tried again on the next tick.
  if (!to.ids.hasFree(to.tick)) return;
  cancelAction(from, player);
  const state = stateOf(from, player);
  const level = from.fighters.level[player.id];
  const { party, guildTag, role, title } = player;
  const isDead = hasFlag(from, player.id, Flag.Dead);
  removePlayer(from, player);
  enterWorld(to, player, level, { ...state, position: at, hp: isDead ? null : state.hp });
  reviewJournal(to, player);
  setGroups(to, player, { partyId: party?.id ?? 0, guildTag, role, title });
  to.home.outbox.crossings.push(player.characterId);
}
