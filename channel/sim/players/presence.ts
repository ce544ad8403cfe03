/** Characters entering the world, being saved, and leaving it. */

import { nameKey } from "../../../platform/accounts/names.ts";
import type { Character, CharacterState } from "../../../platform/characters/records.ts";
import { ticksOf } from "../../../shared/constants.ts";
import { STARTER_KIT, WEAPON_KINDS } from "../../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import { isPiece, maxMana, pieceKey } from "../../../shared/rules/mod.ts";
import { claimHeldCredit } from "../combat/rewards.ts";
import { restoreTimers, timersOf } from "../combat/timers.ts";
import { dropIntent, markDead } from "../entities/actions.ts";
import { addEntity, hasFlag, removeEntity, setFlag } from "../entities/entities.ts";
import { restoreEquipment } from "../items/equipment.ts";
import { brokenInvariant } from "../items/invariants.ts";
import { emitOperation } from "../items/operations.ts";
import { spawnSpot } from "../land/places.ts";
import { openJournal, reportQuestsDone, savedProgress } from "../quests/journal.ts";
import { reportOf } from "../expeditions/report.ts";
import { beaconMessage } from "../factions/beacon.ts";
import { reportRecords } from "./records.ts";
import { setUnseen } from "../staff/powers.ts";
import type { World } from "../world.ts";
import { removeFromParty } from "./groups.ts";
import { Intent, type Player, PLAYER_RADIUS_TILES } from "./player.ts";

/** State is stored within 5 s: this, and a second for the write. */
const SAVE_PERIOD_TICKS = ticksOf(4);
/** How long the body of one who leaves in a fight stays. */
const LINGER_TICKS = ticksOf(4);
const UNNOTICED_TICKS = ticksOf(15);

/** One who belongs to an expedition's crew returns to its islet. */
export function addPlayer(home: World, character: Character): void {
  const { characterId, epoch, state } = character;
  const previous = home.worldOf(characterId);
  if (previous) removePlayer(previous, previous.playerByCharacter.get(characterId)!);
  const world = home.islets.find(({ expedition }) => expedition!.crew.includes(characterId)) ??
    home;
  if (!world.ids.hasFree(world.tick)) {
    return void home.outbox.departures.push({ characterId, epoch, state });
  }
  const player = playerFrom(character);
  enterWorld(world, player, character.level, world === home ? state : { ...state, position: null });
  openJournal(world, player, state);
  if (world.expedition?.fallen.has(characterId)) {
    world.fighters.hp[player.id] = 0;
    markDead(world, player.id);
    world.outbox.tell(player.id, { type: "died", killer: NOBODY, experienceLost: 0 });
  }
  if (character.lastOperation > 0) return claimHeldCredit(world, player);
  const changes = STARTER_KIT.map((item) => ({ item, refine: 0, count: 1 }));
  emitOperation(world, player, { reason: "starter", changes });
}

/** Gives a player a body, and tells it all that a `welcome` makes it forget, but for its journal. */
export function enterWorld(
  world: World,
  player: Player,
  level: number,
  state: CharacterState,
): void {
  const { fighters, outbox } = world;
  // The ground may have changed since the position was saved.
  const at = state.position
    ? world.land.nearestOpen(state.position.x, state.position.z)
    : spawnSpot(world);
  const id = addEntity(world, EntityKind.Player, at, PLAYER_RADIUS_TILES);
  Object.assign(player, newBody(), { id, unnoticedUntil: world.tick + UNNOTICED_TICKS });
  world.players.push(player);
  world.playerById[id] = player;
  world.playerByCharacter.set(player.characterId, player);

  fighters.level[id] = level;
  setFlag(world, id, Flag.Pvp, state.pvp);
  outbox.tell(id, { type: "bag", stacks: [...player.held.values()] });
  if (player.sales.length > 0) outbox.tell(id, { type: "sales", sales: player.sales });
  restoreEquipment(world, player, state.equipment);
  fighters.hp[id] = Math.min(state.hp || Infinity, fighters.maxHp[id]);
  restoreTimers(world, player, state.timers ?? {});
  for (const weapon of WEAPON_KINDS) {
    const skills = player.loadout[weapon];
    if (skills) outbox.tell(id, { type: "loadout", weapon, skills });
  }
  reportQuestsDone(world, player);
  reportRecords(world, player);
  outbox.tell(id, world.expedition ? reportOf(world, world.expedition) : beaconMessage(world));
  if (state.unseen) setUnseen(world, player, true);
  outbox.show(id, { type: "flourish", source: id, kind: "arrive" });
}

/** What a player starts afresh with in each world. */
function newBody(): Pick<
  Player,
  "move" | "aim" | "intent" | "approaching" | "node" | "attackers" | "reported"
> {
  return {
    move: NO_HEADING,
    aim: NO_HEADING,
    intent: Intent.None,
    approaching: false,
    node: undefined,
    attackers: [],
    reported: { mana: -1, target: NOBODY, progress: -1, experience: -1 },
  };
}

function playerFrom(character: Character): Player {
  const { characterId, epoch, name, faction, goal, state } = character;
  return {
    ...{ id: NOBODY, characterId, epoch, name, faction, goal },
    nameKey: nameKey(name),
    ...newBody(),
    inputAt: 0,
    unnoticedUntil: 0,
    skill: undefined,
    queuedSkill: undefined,
    loadout: state.loadout ?? {},
    readyAt: new Map(),
    mana: Math.min(state.mana ?? Infinity, maxMana(character.level)),
    ...{ shield: 0, shieldedUntil: 0, bracedUntil: 0 },
    experience: state.experience,
    quests: new Map(Object.entries(character.quests ?? {})),
    journal: new Map(),
    held: new Map(character.holdings.filter(isPiece).map((stack) => [pieceKey(stack), stack])),
    pending: [],
    lastSequence: character.lastOperation,
    equipment: {},
    effects: {},
    look: state.look ?? 0,
    sales: character.sales ?? [],
    party: undefined,
    guildTag: "",
    role: "player",
    title: undefined,
    unseen: false,
    lastGift: character.lastGift ?? 0,
    leavesAt: undefined,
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

/** A dead player is saved as if it had revived, and one on an islet as if it were at the dock. */
export function stateOf(world: World, player: Player): CharacterState {
  const { id, experience, loadout } = player;
  const dead = hasFlag(world, id, Flag.Dead);
  const here = dead ? null : { x: world.bodies.x[id], z: world.bodies.z[id] };
  return {
    zone: world.terrain.zone,
    position: world.expedition ? world.home.terrain.layout.dock : here,
    hp: dead ? null : world.fighters.hp[id],
    // A skill under way never lands, and so costs nothing.
    mana: player.mana + (player.skill?.mana ?? 0),
    experience,
    ...savedProgress(player),
    ...Object.keys(loadout).length > 0 && { loadout },
    ...player.look > 0 && { look: player.look },
    pvp: hasFlag(world, id, Flag.Pvp),
    equipment: { ...player.equipment },
    timers: timersOf(world, player),
    ...player.unseen && { unseen: true },
  };
}
