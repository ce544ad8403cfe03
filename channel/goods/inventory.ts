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

  /** Why this player can't deal with the other, who may be this far away. The unseen seem far. */
  facingRefusal(other: Inventory, tiles: number): NoticeCode | undefined {
    const { world, player } = this;
    if (!isAlive(world, player.id)) return "dead";
    if (player.unseen) return "whileUnseen";
    if (
      other.player.unseen || other.world !== world ||
      world.bodies.distance(player.id, other.player.id) > tiles
    ) {
      return "tooFar";
    }
    if (!isAlive(world, other.player.id)) return "partnerFallen";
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
