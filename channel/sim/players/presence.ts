/** Characters entering the world, being saved, and leaving it. */

import { nameKey } from "../../../platform/accounts/names.ts";
import type { Character, CharacterState } from "../../../platform/characters/records.ts";
import { ticksOf, WALK_TILES_PER_SECOND } from "../../../shared/constants.ts";
import { STARTER_KIT, WEAPON_KINDS } from "../../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import { isPiece, maxMana, pieceKey } from "../../../shared/rules/mod.ts";
import { claimHeldCredit } from "../combat/rewards.ts";
import { restoreTimers, timersOf } from "../combat/timers.ts";
import { dropIntent } from "../entities/actions.ts";
import { addEntity, hasFlag, removeEntity, setFlag } from "../entities/entities.ts";
import { restoreEquipment } from "../items/equipment.ts";
import { brokenInvariant } from "../items/invariants.ts";
import { emitOperation } from "../items/operations.ts";
import { spawnSpot } from "../land/places.ts";
import { openJournal, savedProgress } from "../quests/journal.ts";
import { setUnseen } from "../staff/powers.ts";
import type { World } from "../world.ts";
import { removeFromParty } from "./groups.ts";
import { Intent, type Player, PLAYER_RADIUS_TILES } from "./player.ts";

/** State is stored within 5 s: this, and a second for the write. */
const SAVE_PERIOD_TICKS = ticksOf(4);
/** How long the body of one who leaves in a fight stays. */
const LINGER_TICKS = ticksOf(4);
const UNNOTICED_TICKS = ticksOf(15);

export function addPlayer(world: World, character: Character): void {
  const { characterId, epoch, state } = character;
  const previous = world.playerByCharacter.get(characterId);
  if (previous) removePlayer(world, previous);

  // The ground may have changed since the position was saved.
  const at = state.position
    ? world.land.nearestOpen(state.position.x, state.position.z)
    : spawnSpot(world);
  const id = addEntity(world, EntityKind.Player, at, PLAYER_RADIUS_TILES);
  if (id === NOBODY) return void world.outbox.departures.push({ characterId, epoch, state });
  const player = playerFrom(character, id);
  player.unnoticedUntil = world.tick + UNNOTICED_TICKS;
  world.players.push(player);
  world.playerById[id] = player;
  world.playerByCharacter.set(characterId, player);

  const { fighters } = world;
  fighters.level[id] = character.level;
  fighters.pace[id] = WALK_TILES_PER_SECOND;
  setFlag(world, id, Flag.Pvp, state.pvp);
  world.outbox.tell(id, { type: "bag", stacks: [...player.held.values()] });
  if (player.sales.length > 0) world.outbox.tell(id, { type: "sales", sales: player.sales });
  restoreEquipment(world, player, state.equipment);
  fighters.hp[id] = Math.min(state.hp || Infinity, fighters.maxHp[id]);
  restoreTimers(world, player, state.timers ?? {});
  for (const weapon of WEAPON_KINDS) {
    const skills = player.loadout[weapon];
    if (skills) world.outbox.tell(id, { type: "loadout", weapon, skills });
  }
  openJournal(world, player, state);
  if (state.unseen) setUnseen(world, player, true);
  world.outbox.show(id, { type: "flourish", source: id, kind: "arrive" });

  if (character.lastOperation > 0) return claimHeldCredit(world, player);
  const changes = STARTER_KIT.map((item) => ({ item, refine: 0, count: 1 }));
  emitOperation(world, player, { reason: "starter", changes });
}

function playerFrom(character: Character, id: number): Player {
  const { characterId, epoch, name, faction, goal, state } = character;
  return {
    ...{ id, characterId, epoch, name, faction, goal },
    nameKey: nameKey(name),
    move: NO_HEADING,
    aim: NO_HEADING,
    inputAt: 0,
    unnoticedUntil: 0,
    intent: Intent.None,
    approaching: false,
    node: undefined,
    skill: undefined,
    queuedSkill: undefined,
    loadout: state.loadout ?? {},
    readyAt: new Map(),
    mana: Math.min(state.mana ?? Infinity, maxMana(character.level)),
    attackers: [],
    experience: state.experience,
    quests: new Map(Object.entries(character.quests ?? {})),
    journal: new Map(),
    held: new Map(character.holdings.filter(isPiece).map((stack) => [pieceKey(stack), stack])),
    pending: [],
    lastSequence: character.lastOperation,
    equipment: {},
    sales: character.sales ?? [],
    party: undefined,
    guildTag: "",
    role: "player",
    unseen: false,
    lastGift: character.lastGift ?? 0,
    leavesAt: undefined,
    reported: { mana: -1, target: NOBODY, progress: -1 },
  };
}

/** Takes a player out without a save. */
export function removePlayer(world: World, player: Player): void {
  removeFromParty(world, player);
  world.players.splice(world.players.indexOf(player), 1);
  world.playerById[player.id] = undefined;
  world.playerByCharacter.delete(player.characterId);
  removeEntity(world, player.id);
}

/** Removes a player whose items are in an impossible state, and withdraws its writes of this tick. */
export function evictIfBroken(
  world: World,
  player: Player,
  cause = brokenInvariant(player),
): boolean {
  if (cause === undefined) return false;
  const { characterId } = player;
  const { operations, faults } = world.outbox;
  const others = operations.splice(0).filter((operation) => operation.characterId !== characterId);
  for (const operation of others) operations.push(operation);
  faults.push({ characterId, cause });
  removePlayer(world, player);
  return true;
}

/** Saves a player for the last time and takes it out. `changes` override what is saved. */
export function dismiss(world: World, player: Player, changes?: Partial<CharacterState>): void {
  if (evictIfBroken(world, player)) return;
  const { characterId, epoch } = player;
  const state = { ...stateOf(world, player), ...changes };
  world.outbox.departures.push({ characterId, epoch, state });
  removePlayer(world, player);
}

export function beginLeaving(world: World, player: Player, atOnce: boolean): void {
  if (atOnce || !hasFlag(world, player.id, Flag.Fighting)) return dismiss(world, player);
  player.move = NO_HEADING;
  dropIntent(world, player);
  player.leavesAt ??= world.tick + LINGER_TICKS;
}

/** No operation or save leaves the tick before its player's invariants have been checked. */
export function saveAndDismiss(world: World): void {
  const operating = new Set(world.outbox.operations.map(({ characterId }) => characterId));
  for (let place = world.players.length - 1; place >= 0; place--) {
    const player = world.players[place];
    const { characterId, epoch, leavesAt } = player;
    // Staggered, because a thousand saves at once would make one tick late.
    const saving = world.isTurnOf(player.id, SAVE_PERIOD_TICKS);
    if ((saving || operating.has(characterId)) && evictIfBroken(world, player)) continue;
    if (leavesAt !== undefined && leavesAt <= world.tick) dismiss(world, player);
    else if (saving) world.outbox.saves.push({ characterId, epoch, state: stateOf(world, player) });
  }
}

/** A dead player is saved as if it had revived. */
function stateOf(world: World, player: Player): CharacterState {
  const { id, experience, loadout } = player;
  const dead = hasFlag(world, id, Flag.Dead);
  return {
    zone: world.terrain.zone,
    position: dead ? null : { x: world.bodies.x[id], z: world.bodies.z[id] },
    hp: dead ? null : world.fighters.hp[id],
    // A skill under way never lands, and so costs nothing.
    mana: player.mana + (player.skill?.mana ?? 0),
    experience,
    ...savedProgress(player),
    ...Object.keys(loadout).length > 0 && { loadout },
    pvp: hasFlag(world, id, Flag.Pvp),
    equipment: { ...player.equipment },
    timers: timersOf(world, player),
    ...player.unseen && { unseen: true },
  };
}
