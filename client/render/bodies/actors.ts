import { type Ray, Vector3 } from "three";
import { AOI_MAX_ENTITIES } from "../../../shared/constants.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import type { Game } from "../../net/mod.ts";
import type { Hit } from "../stage.ts";
import { Actor } from "./actor.ts";
import { isChest } from "./chests.ts";
import type { GroundAt } from "./motion/track.ts";

/** With no frame for this long the tab was hidden, and what happened meanwhile is not replayed. */
const AWAY_MS = 1500;
/** A full view, and another fading out after a journey. */
const MAX_ACTORS = AOI_MAX_ENTITIES * 2;
/** A villager greets a player who comes this near, and watches until they are a little farther. */
const GREETING_TILES = 5;
const PARTING_TILES = 8;
/** A body is easier to hit than it looks, the more so the farther away it is. */
const PICK_MARGIN_TILES = 0.12;
const PICK_MARGIN_RADIANS = 0.012;

const feet = new Vector3();
const crown = new Vector3();
const onRay = new Vector3();

/** An actor for each entity in view, and for a moment after it leaves. */
export class Actors {
  readonly all: Set<Actor> = new Set();
  /** The player's own choice of facing. */
  ownYaw: number | undefined;
  readonly #present = new Map<number, Actor>();
  #advancedAtMs = -Infinity;

  constructor(private readonly game: Game, private readonly groundAt: GroundAt) {}

  get self(): Actor | undefined {
    return this.actorOf(this.game.selfId);
  }

  /** Whether nothing is being drawn. */
  get away(): boolean {
    return this.game.nowMs() - this.#advancedAtMs > AWAY_MS;
  }

  /** Creates it if need be: an entity's first event can come with its first snapshot. */
  actorOf(id: number): Actor | undefined {
    const entity = this.game.entities.get(id);
    const known = this.#present.get(id);
    if (known?.entity === entity) return known;
    if (known) known.leaving = true;
    this.#present.delete(id);
    if (!entity || this.all.size >= MAX_ACTORS) return undefined;
    const actor = new Actor(entity, this.groundAt);
    this.#present.set(id, actor);
    this.all.add(actor);
    return actor;
  }

  advance(seconds: number): void {
    const returning = this.away;
    this.#advancedAtMs = this.game.nowMs();
    for (const id of this.#present.keys()) this.actorOf(id);
    for (const id of this.game.entities.keys()) this.actorOf(id);
    const { self } = this;
    for (const actor of this.all) {
      if (returning) actor.catchUp();
      const fixedYaw = isChest(actor.entity) ? actor.track.yaw : undefined;
      if (actor.entity.kind === EntityKind.Villager) greet(actor, self);
      actor.advance(seconds, actor === self ? this.ownYaw : fixedYaw);
      const gone = returning || actor.presence <= 0;
      if (actor.leaving && gone) this.all.delete(actor);
    }
  }

  /** The nearest body that a ray meets, other than the player and dead mobs. */
  pick(ray: Ray): Hit | undefined {
    let nearest: Hit | undefined;
    for (const [id, actor] of this.#present) {
      if (id === this.game.selfId) continue;
      if (actor.entity.kind === EntityKind.Mob && actor.has(Flag.Dead)) continue;
      const inset = Math.min(0.5, actor.radiusTiles / actor.heightTiles) * 0.7;
      const lift = actor.entity.kind === EntityKind.Drop ? 0.5 : 0;
      actor.pointAt(lift + inset, feet);
      actor.pointAt(lift + 1 - inset, crown);
      const missTiles = Math.sqrt(ray.distanceSqToSegment(feet, crown, onRay));
      const alongTiles = onRay.distanceTo(ray.origin);
      const reachTiles = actor.radiusTiles + PICK_MARGIN_TILES + alongTiles * PICK_MARGIN_RADIANS;
      if (missTiles > reachTiles) continue;
      const distanceTiles = alongTiles - Math.sqrt(reachTiles ** 2 - missTiles ** 2);
      if (distanceTiles < (nearest?.distanceTiles ?? Infinity)) nearest = { id, distanceTiles };
    }
    return nearest;
  }
}

function greet(villager: Actor, player: Actor | undefined): void {
  const { x, z } = villager.track;
  const apartTiles = player ? Math.hypot(player.track.x - x, player.track.z - z) : Infinity;
  if (apartTiles > PARTING_TILES) villager.watching = undefined;
  else if (apartTiles < GREETING_TILES && villager.watching !== player) {
    villager.watching = player;
    villager.perform("wave");
  }
}
