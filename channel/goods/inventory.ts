/** A player's bag and body, for services. It reads the world, and changes it only by the inbox. */

import type { NoticeCode } from "../../shared/protocol/mod.ts";
import { pieceKey, type Stack, stackLimit } from "../../shared/rules/mod.ts";
import { isAlive } from "../sim/entities/entities.ts";
import { operationRefusal } from "../sim/items/operations.ts";
import { packRefusal, type ParcelMove } from "../sim/items/parcels.ts";
import { isServedBy } from "../sim/land/places.ts";
import type { ParcelMoveResult } from "../sim/outbox.ts";
import type { Player } from "../sim/players/player.ts";
import type { ServiceArrival } from "../sim/services.ts";
import type { World } from "../sim/world.ts";

export class Inventory {
  #waiting?: (result: ParcelMoveResult | undefined) => void;
  #isClosed = false;

  constructor(
    private readonly home: World,
    private readonly player: Player,
    private readonly simulate: (arrival: ServiceArrival) => void,
  ) {}

  /** The island, or the islet that the player is on. */
  private get world(): World {
    return this.home.worldOf(this.player.characterId) ?? this.home;
  }

  get epoch(): number {
    return this.player.epoch;
  }

  get level(): number {
    return this.world.fighters.level[this.player.id];
  }

  get isAtBank(): boolean {
    return isServedBy(this.world, this.player.id, "banker");
  }

  /** Whether both are alive, can see each other, and are at most this far apart. */
  faces(other: Inventory, tiles: number): boolean {
    const { world } = this;
    return world === other.world &&
      [this.player, other.player].every(({ id, unseen }) => isAlive(world, id) && !unseen) &&
      world.bodies.distance(this.player.id, other.player.id) <= tiles;
  }

  packRefusal(stacks: readonly Stack[]): NoticeCode | undefined {
    return packRefusal(this.world, this.player, stacks);
  }

  claimRefusal(stacks: readonly Stack[]): NoticeCode | undefined {
    return operationRefusal(this.world, this.player, stacks);
  }

  /** As much of these as the bag can take now. */
  fitting(stacks: readonly Stack[]): Stack[] {
    const taken: Stack[] = [];
    for (const stack of stacks) {
      const room = stackLimit(stack.item) - (this.player.held.get(pieceKey(stack))?.count ?? 0);
      const part = { ...stack, count: Math.min(stack.count, room) };
      if (part.count > 0 && !this.claimRefusal([...taken, part])) taken.push(part);
    }
    return taken;
  }

  /** One at a time. Undefined if the player leaves first, and then it may or may not commit. */
  move(
    reason: ParcelMove["reason"],
    stacks: readonly Stack[],
  ): Promise<ParcelMoveResult | undefined> {
    if (this.#isClosed) return Promise.resolve(undefined);
    const { characterId, epoch } = this.player;
    this.simulate({ kind: "parcel", characterId, epoch, reason, stacks });
    return new Promise((resolve) => this.#waiting = resolve);
  }

  /** Takes a result from the outbox. */
  settle(result: ParcelMoveResult): void {
    if (result.epoch === this.epoch) this.#waiting?.(result);
  }

  /** The player has left. */
  close(): void {
    this.#isClosed = true;
    this.#waiting?.(undefined);
  }
}
