/**
 * Ilha's own simulation in a Colyseus room, so that only the networking differs. The room has less
 * to do than a channel: it saves nothing, and sends no combat events and no private state.
 */

import { type Client, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { TICK_HZ } from "../../../shared/constants.ts";
import { STARTER_KIT } from "../../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { decodeClientMessage } from "../../../shared/protocol/mod.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../../shared/terrain/mod.ts";
import type { Character } from "../../../platform/characters/records.ts";
import { type Arrival, createWorld, type Request, step } from "../../../channel/sim/mod.ts";
import { characterFrom } from "../../rig/memory_store.ts";
import { ANY_ENEMY, type Report, REQUEST_TYPE } from "../load/reporter.ts";
import { nameOf, type Seat, SPARE_HP_SHARE, ZONE } from "../load/seats.ts";
import { IslandState } from "./state.ts";
import { Views } from "./views.ts";

/** Its players are not told of a boss's warnings, so they are kept alive through the blows. */
const CROWD_HP = 2000;

export class IslandRoom extends Room<{ state: IslandState }> {
  override state = new IslandState();
  override autoDispose = false;
  readonly #world = createWorld(createTerrain(ZONE, DEFAULT_SEEDS[ZONE]), [1, 2, 3, 4]);
  readonly #views = new Views(this.#world, this.state);
  readonly #inbox: Arrival[] = [];
  readonly #guests = new Map<Client, Seat>();

  override onCreate(): void {
    // One patch follows each step, in place of Colyseus's own timer.
    this.patchRate = null;
    this.onMessageBytes(REQUEST_TYPE, (client: Client, bytes: Uint8Array) => {
      const seat = this.#guests.get(client);
      if (!seat) return;
      const request = this.#resolve(seat, decodeClientMessage(bytes) as Request);
      if (request) {
        this.#inbox.push({ kind: "request", characterId: seat.number + 1, request });
      }
    });
  }

  override onJoin(client: Client, seat: Seat): void {
    client.view = new StateView();
    this.#guests.set(client, seat);
    this.#inbox.push({ kind: "join", character: characterOf(seat) });
  }

  override onLeave(client: Client): void {
    this.#guests.delete(client);
  }

  advance(report: Report, isCrowd: boolean): void {
    const world = this.#world;
    step(world, this.#inbox);
    this.#inbox.length = 0;
    for (const { characterId, sequence } of world.outbox.operations) {
      this.#inbox.push({ kind: "committed", characterId, sequence });
    }
    if (isCrowd) this.#keepTheFightGoing();
    else this.#spareTheWeak();

    this.#views.mirrorAll(report);
    for (const [client, seat] of this.#guests) {
      this.#views.refresh(world.playerByCharacter.get(seat.number + 1)!, client.view!);
    }
    report.views += this.#guests.size;
    report.mobs = world.mobs.size;
    this.broadcastPatch();
  }

  /** The load generator does not decode the state, so the room picks each player's enemy. */
  #resolve({ number, partner, home }: Seat, request: Request): Request | undefined {
    if (request.type !== "target" || request.id !== ANY_ENEMY) return request;
    const { bodies, playerByCharacter } = this.#world;
    const self = playerByCharacter.get(number + 1)?.id ?? NOBODY;
    if (bodies.flags[self] & Flag.Dead) return { type: "revive" };
    let nearest = NOBODY;
    for (const id of this.#views.of(self)) {
      if (bodies.kind[id] !== EntityKind.Mob || bodies.flags[id] & Flag.Dead) continue;
      if (bodies.distanceTo(id, home.x, home.z) > 2 * home.radiusTiles) continue;
      if (!nearest || bodies.distance(self, id) < bodies.distance(self, nearest)) nearest = id;
    }
    if (nearest !== NOBODY) return { type: "target", id: nearest };
    const id = partner === undefined ? undefined : playerByCharacter.get(partner + 1)?.id;
    return id !== undefined && this.#isFit(id) ? { type: "target", id } : undefined;
  }

  #isFit(id: number): boolean {
    const { hp, maxHp } = this.#world.fighters;
    return hp[id] > SPARE_HP_SHARE * maxHp[id];
  }

  #spareTheWeak(): void {
    const { fighters, players, playerById } = this.#world;
    for (const { id, characterId } of players) {
      if (!playerById[fighters.target[id]] || this.#isFit(fighters.target[id])) continue;
      this.#inbox.push({ kind: "request", characterId, request: { type: "target", id: NOBODY } });
    }
  }

  #keepTheFightGoing(): void {
    const { fighters, players, tick } = this.#world;
    for (const { id } of players) fighters.hp[id] = fighters.maxHp[id] = CROWD_HP;
    if (tick % TICK_HZ === 0) this.#inbox.push({ kind: "spawnBoss", ticket: tick });
  }
}

function characterOf({ number, level, faction, start }: Seat): Character {
  const weapon = { item: STARTER_KIT[number % STARTER_KIT.length], refine: 0 };
  const holdings = [{ ...weapon, count: 1 }];
  const state = { position: start, equipment: { weapon } };
  const sketch = { name: nameOf(number), epoch: 1, faction, level, holdings, state };
  return characterFrom(sketch, number + 1, ZONE);
}
