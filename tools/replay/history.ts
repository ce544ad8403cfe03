/** What one player did, and what was done to it, as a replay goes by. */

import type { Present, RecordedTick } from "../../channel/record/mod.ts";
import type { Arrival, Player, World } from "../../channel/sim/mod.ts";
import { nameKey } from "../../platform/accounts/names.ts";
import { TICK_HZ } from "../../shared/constants.ts";
import { MOBS } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import type { ServerMessage } from "../../shared/protocol/mod.ts";
import { pieceKey, type Stack } from "../../shared/rules/mod.ts";
import type { Watcher } from "./replay.ts";

export interface HistoryEvent {
  readonly time: string;
  readonly tick: number;
  /** Where the player stood, in tiles. Null in a recording that is only listed. */
  readonly x: number | null;
  readonly z: number | null;
  readonly event: string;
  /** May hold what players typed. */
  readonly detail: string;
}

/** Messages that repeat other events, or that arrive many times a second. */
const ROUTINE: readonly ServerMessage["type"][] = [
  "mana",
  "beacon",
  "journal",
  "records",
  "progress",
  "bag",
  "gained",
  "cooldown",
  "activity",
  "targeted",
  "party",
  "equipment",
  "done",
];

type Note = [event: string, detail: string];

export class History implements Watcher {
  readonly #key: string;
  readonly #tell: (entry: HistoryEvent) => void;
  #home?: World;
  /** Where the player was before the step. */
  #last?: [World, Player?];
  /** In a recording that is only listed. */
  #characterId?: number;
  /** Of this tick's arrivals, noted before the step, while what they name is still there. */
  #notes: Note[] = [];

  constructor(name: string, tell: (entry: HistoryEvent) => void) {
    this.#key = nameKey(name);
    this.#tell = tell;
  }

  beforeStep(home: World, recorded: RecordedTick): void {
    const [world, player] = this.#last = this.#find(home) ?? [home];
    this.#notes = [];
    if (player && home !== this.#home) {
      const level = world.fighters.level[player.id];
      this.#notes.push(["present", summary(level, [...player.held.values()])]);
    }
    this.#home = home;
    this.#noteInput(recorded, player?.characterId, world);
  }

  afterStep(home: World, recorded: RecordedTick): void {
    const [world, player] = this.#find(home) ?? this.#last!;
    if (player) this.#notes.push(...noteOutbox(world, player));
    const [x, z] = [world.bodies.x, world.bodies.z]
      .map((column) => Math.floor(column[player?.id ?? 0] * 10) / 10);
    this.#tellNotes(recorded, x, z);
  }

  beforeListing(present: readonly Present[]): void {
    const found = present.find(({ name }) => nameKey(name) === this.#key);
    this.#characterId = found?.characterId;
    this.#notes = found ? [["present", summary(found.level, found.holdings)]] : [];
  }

  listed(recorded: RecordedTick): void {
    this.#characterId = this.#noteInput(recorded, this.#characterId);
    this.#tellNotes(recorded, null, null);
  }

  /** Notes what the file itself holds. Gives the player's character id, which a join may bring. */
  #noteInput(
    { chat, inbox }: RecordedTick,
    characterId: number | undefined,
    world?: World,
  ): number | undefined {
    const notes = this.#notes;
    for (const { characterId: speaker, message } of chat) {
      if (speaker === characterId) notes.push(["chat", describe(message)]);
    }
    for (const arrival of inbox) {
      if (arrival.kind === "join" && nameKey(arrival.character.name) === this.#key) {
        characterId = arrival.character.characterId;
        notes.push(["joined", summary(arrival.character.level, arrival.character.holdings)]);
      } else if ("characterId" in arrival && arrival.characterId === characterId) {
        notes.push(...noteArrival(world, arrival));
      }
    }
    return characterId;
  }

  #tellNotes(recorded: RecordedTick, x: number | null, z: number | null): void {
    const { tick, blockMs, placeInBlock } = recorded;
    for (const [event, detail] of this.#notes.splice(0)) {
      const time = new Date(blockMs + (placeInBlock + 1) * 1000 / TICK_HZ).toISOString();
      this.#tell({ time, tick, x, z, event, detail });
    }
  }

  #find(home: World): [World, Player] | undefined {
    for (const world of home.worlds) {
      const player = world.players.find((player) => player.nameKey === this.#key);
      if (player) return [world, player];
    }
  }
}

function* noteArrival(world: World | undefined, arrival: Arrival): Generator<Note> {
  switch (arrival.kind) {
    case "request": {
      const { request } = arrival;
      if (request.type === "target") yield ["asked", `target ${nameOf(world, request.id)}`];
      else if (request.type !== "input") yield ["asked", describe(request)];
      return;
    }
    case "committed":
      return yield ["committed", `#${arrival.sequence}`];
    case "leave":
      return yield ["leaving", arrival.atOnce ? "sent away by the channel" : "connection ended"];
    case "evict":
      return yield ["evicted", "its lease is lost, and it is not saved"];
    case "give":
      return yield ["operator", `give ${listOf([arrival.stack])}`];
    case "setLevel":
      return yield ["operator", `set-level ${arrival.level}`];
    case "unstick":
      return yield ["operator", "unstick"];
  }
}

function* noteOutbox(world: World, { id, characterId }: Player): Generator<Note> {
  const { shown, told, operations, departures, faults } = world.outbox;
  for (const { message } of shown) {
    if (message.type !== "hit" || (message.source !== id && message.target !== id)) continue;
    const { source, target, amount, kind } = message;
    yield ["hit", `${nameOf(world, source)} -> ${nameOf(world, target)}: ${kind} ${amount}`];
  }
  for (const { id: to, message } of told) {
    if (to !== id || ROUTINE.includes(message.type)) continue;
    if (message.type !== "died") yield ["told", describe(message)];
    else yield ["died", `to ${nameOf(world, message.killer)}, lost ${message.experienceLost} xp`];
  }
  for (const { characterId: owner, sequence, reason, changes, level } of operations) {
    if (owner !== characterId) continue;
    yield ["operation", `#${sequence} ${reason} ${level?.level ?? listOf(changes)}`];
  }
  for (const { characterId: leaver, state } of departures) {
    if (leaver === characterId) yield ["left", `saved in the ${state.zone}`];
  }
  for (const fault of faults) if (fault.characterId === characterId) yield ["fault", fault.cause];
}

/** A message's type and the fields that say something. Texts stand in quotes. */
function describe({ type, ...fields }: { type: string }): string {
  const said = Object.entries(fields).filter(([key, value]) =>
    value !== "" && !(key === "number" && value === 0)
  );
  return [type, ...said.map(([key, value]) => `${key}=${JSON.stringify(value)}`)].join(" ");
}

function nameOf(world: World | undefined, id: number): string {
  if (!world?.bodies.exists(id)) return `[${id}]`;
  const { playerById, bodies, fighters } = world;
  const kind = bodies.kind[id];
  const name = kind === EntityKind.Mob ? MOBS[fighters.species[id]].key : EntityKind[kind];
  return playerById[id]?.name ?? `${name.toLowerCase()}[${id}]`;
}

function summary(level: number, holdings: readonly Stack[]): string {
  return `level ${level}, holding ${listOf(holdings) || "nothing"}`;
}

function listOf(stacks: readonly Stack[]): string {
  return stacks.map((stack) => `${stack.count} ${pieceKey(stack)}`).join(", ");
}
