import { BLOCKS_PER_TILE, TICK_SECONDS } from "../../../../shared/constants.ts";
import { Flag } from "../../../../shared/entity.ts";
import { headingRadians, NO_HEADING } from "../../../../shared/heading.ts";
import { JUMP_TICKS, jumpHeightTiles, STEP_BLOCKS } from "../../../../shared/movement/mod.ts";
import { POSITION_SCALE } from "../../../../shared/protocol/mod.ts";
import type { Entity } from "../../../net/mod.ts";
import { easedShare, shortestArc, SmoothedValue } from "./smoothing.ts";

export type GroundAt = (x: number, z: number) => number;
/** What the server last said of a body's place. */
export type ServerPose = Pick<Entity, "x" | "z" | "vx" | "vz" | "flags" | "heading">;

/** A body trails its last known place by two over this, in seconds. */
const CHASE_PER_SECOND = 22;
const TURN_PER_SECOND = 12;
const OWN_TURN_PER_SECOND = 30;
const CLIMB_PER_SECOND = 24;
/** A longer way than this was not walked. */
const TELEPORT_TILES = 8;
/** Positions arrive floored, so the middle of that step is the best guess, and on no edge. */
const HALF_STEP_TILES = 0.5 / POSITION_SCALE;

const STEP_TILES = STEP_BLOCKS / BLOCKS_PER_TILE;
const JUMP_SECONDS = JUMP_TICKS * TICK_SECONDS;
/** A fall goes on as the jump's arc would. */
const GRAVITY = 8 * jumpHeightTiles(0.5) / JUMP_SECONDS ** 2;
/** A jump flag that outlasts the arc by this much is another jump, not a late snapshot. */
const REJUMP_SECONDS = JUMP_SECONDS + 0.1;

/** Where a body is drawn. It follows what the server said and never runs ahead of it. */
export class Track {
  /** The height of the feet, less any jump. */
  baseY = 0;
  /** What the jump adds to it. */
  liftTiles = 0;
  yaw = 0;
  /** How far it went over the ground in the last step. */
  movedTiles = 0;

  readonly #x = new SmoothedValue(CHASE_PER_SECOND);
  readonly #z = new SmoothedValue(CHASE_PER_SECOND);
  #groundY = 0;
  #wantedYaw = 0;
  #fallSpeed = 0;
  #takeOffY = 0;
  #jumpSeconds = Infinity;
  #flaggedJumping = false;

  constructor(server: ServerPose, private readonly groundAt: GroundAt) {
    this.snap(server);
  }

  get x(): number {
    return this.#x.value;
  }

  get y(): number {
    return this.baseY + this.liftTiles;
  }

  get z(): number {
    return this.#z.value;
  }

  get airborne(): boolean {
    return this.y - this.#groundY > STEP_TILES;
  }

  snap(server: ServerPose): void {
    this.#x.snap(server.x + HALF_STEP_TILES);
    this.#z.snap(server.z + HALF_STEP_TILES);
    this.baseY = this.#groundY = this.groundAt(this.x, this.z);
    this.liftTiles = this.movedTiles = this.#fallSpeed = 0;
    this.#jumpSeconds = Infinity;
    this.yaw = this.#wantedYaw = facingOf(server) ?? this.yaw;
  }

  /** `ownYaw` is the player's own choice of facing, which goes before the server's. */
  advance(server: ServerPose, seconds: number, ownYaw?: number): void {
    const x = server.x + HALF_STEP_TILES, z = server.z + HALF_STEP_TILES;
    if (Math.hypot(x - this.x, z - this.z) > TELEPORT_TILES) return this.snap(server);
    const groundAheadY = this.groundAt(x, z);
    this.#walk(x, z, Math.max(groundAheadY, this.y + STEP_TILES), seconds);
    this.#jump((server.flags & Flag.Jumping) !== 0, seconds);
    this.#followGround(Math.max(this.#groundY, groundAheadY), seconds);

    this.#wantedYaw = ownYaw ?? facingOf(server) ?? this.#wantedYaw;
    const rate = ownYaw === undefined ? TURN_PER_SECOND : OWN_TURN_PER_SECOND;
    this.yaw += shortestArc(this.yaw, this.#wantedYaw) * easedShare(rate, seconds);
  }

  /** Easing cuts corners. Where the corner is a cliff, the body slides along it instead. */
  #walk(x: number, z: number, highestY: number, seconds: number): void {
    const fromX = this.x, fromZ = this.z;
    this.#x.chase(x, seconds);
    this.#z.chase(z, seconds);
    if (this.groundAt(this.x, this.z) > highestY) {
      const alongX = this.x !== fromX && this.groundAt(this.x, fromZ) <= highestY;
      const alongZ = this.z !== fromZ && this.groundAt(fromX, this.z) <= highestY;
      if (alongX && Math.abs(x - fromX) > HALF_STEP_TILES) this.#z.value = fromZ;
      else if (alongZ && Math.abs(z - fromZ) > HALF_STEP_TILES) this.#x.value = fromX;
      else {
        this.#x.snap(x);
        this.#z.snap(z);
      }
    }
    this.#groundY = this.groundAt(this.x, this.z);
    this.movedTiles = Math.hypot(this.x - fromX, this.z - fromZ);
  }

  #jump(flagged: boolean, seconds: number): void {
    if (flagged && (!this.#flaggedJumping || this.#jumpSeconds > REJUMP_SECONDS)) {
      this.#jumpSeconds = 0;
      this.#takeOffY = this.baseY;
    }
    this.#flaggedJumping = flagged;
    this.#jumpSeconds += seconds;
  }

  /** The server's place is a little ahead, so a body starts up a step before it gets there. */
  #followGround(wantedY: number, seconds: number): void {
    const progress = this.#jumpSeconds / JUMP_SECONDS;
    if (wantedY >= this.baseY) {
      this.baseY += (wantedY - this.baseY) * easedShare(CLIMB_PER_SECOND, seconds);
      this.baseY = Math.max(this.baseY, this.#groundY);
      this.#fallSpeed = 0;
    } else if (progress < 1 && this.baseY <= this.#takeOffY) {
      this.#fallSpeed = GRAVITY * JUMP_SECONDS / 2;
    } else {
      const fallenTiles = (this.#fallSpeed + GRAVITY * seconds / 2) * seconds;
      this.baseY = Math.max(wantedY, this.baseY - fallenTiles);
      this.#fallSpeed += GRAVITY * seconds;
    }
    const arcY = this.#takeOffY + jumpHeightTiles(progress);
    this.liftTiles = progress < 1 ? Math.max(0, arcY - this.baseY) : 0;
  }
}

function facingOf({ heading, vx, vz }: ServerPose): number | undefined {
  if (heading !== NO_HEADING) return headingRadians(heading);
  return vx !== 0 || vz !== 0 ? Math.atan2(vx, vz) : undefined;
}
