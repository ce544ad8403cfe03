/** A scripted player, who by turns walks by keys, clicks a route, fights and stands about. */

import { TICK_SECONDS, ticksOf } from "../../../shared/constants.ts";
import { MOBS, STARTER_KIT } from "../../../shared/content/mod.ts";
import { EntityKind, Flag, NOBODY } from "../../../shared/entity.ts";
import { NO_HEADING } from "../../../shared/heading.ts";
import { distanceBetween } from "../../../shared/rules/mod.ts";
import { type Input, InputSender } from "../../../client/net/input_sender.ts";
import type { Entity, GameEvent } from "../../../client/net/mod.ts";
import { seededRandom } from "../random.ts";
import { ANY_ENEMY } from "./reporter.ts";
import { nameOf, type Seat, SPARE_HP_SHARE, spotIn } from "./seats.ts";
import type { Link, LoadOptions } from "./types.ts";

export type Script = Pick<LoadOptions, "input" | "crowd" | "village">;

type Activity = "keys" | "click" | "fight" | "rest";

/** Each is drawn as often as it is listed, and lasts from two to four seconds. */
const AT_CAMP: readonly Activity[] = ["keys", "click", "click", "fight", "fight", "rest"];
const AT_BOSS: readonly Activity[] = ["keys", "click", "fight", "fight", "fight", "fight"];
const IN_VILLAGE: readonly Activity[] = ["keys", "click", "rest"];

/** On average, while the activity lasts. */
const TURN_BEATS = ticksOf(0.7);
const JUMP_BEATS = ticksOf(6);
const SKILL_BEATS = ticksOf(3);

/** As often as the browser's client. */
const PING_BEATS = ticksOf(2);
const READ_BEATS = ticksOf(0.2);

const STILL: Input = { move: NO_HEADING, aim: NO_HEADING, jump: false };

export class ScriptedPlayer {
  readonly #link: Link;
  readonly #seat: Seat;
  readonly #options: Script;
  readonly #random: () => number;
  readonly #sender = new InputSender();
  #held = STILL;
  #activity: Activity = "rest";
  #beatsLeft = 0;
  #beat: number;

  constructor(link: Link, seat: Seat, options: Script) {
    this.#link = link;
    this.#seat = seat;
    this.#options = options;
    this.#random = seededRandom(seat.number + 1);
    this.#beat = Math.floor(this.#random() * PING_BEATS);
    link.game.subscribe((event) => this.#react(event));
    if (seat.partner !== undefined) link.send({ type: "setPvp", on: true });
  }

  /** Called 30 times a second. */
  beat(): void {
    const link = this.#link;
    if (++this.#beat % READ_BEATS === 0) link.socket.wake();
    if (this.#beat % PING_BEATS === 0) link.send({ type: "ping", stamp: this.#beat & 0xffff });
    if (--this.#beatsLeft <= 0) this.#chooseActivity();
    if (this.#activity === "keys") this.#steer();
    if (
      this.#activity === "fight" && (link.isBlind || link.game.target) && this.#oneIn(SKILL_BEATS)
    ) {
      link.send({ type: "useSkill", index: 0 });
    }
    const { target } = link.game;
    if (target?.kind === EntityKind.Player && !isFit(target) && this.#beat % READ_BEATS === 1) {
      link.send({ type: "target", id: NOBODY });
    }
    this.#sendInput();
  }

  #sendInput(): void {
    // The sender's clock is the beat, stretched slightly so that rounding never makes a frame late.
    // For steady input it runs fast, so that a frame is always due.
    const beatMs = this.#options.input === "steady" ? 1000 : 1001 * TICK_SECONDS;
    const frame = this.#sender.poll(this.#beat * beatMs, this.#link.game.tick);
    if (frame) this.#link.send(frame);
  }

  #chooseActivity(): void {
    const { game } = this.#link;
    const { crowd, village } = this.#options;
    const activities = crowd ? AT_BOSS : village ? IN_VILLAGE : AT_CAMP;
    this.#activity = activities[Math.floor(this.#random() * activities.length)];
    this.#beatsLeft = ticksOf(2 + 2 * this.#random());
    this.#hold(STILL);
    if ((game.self?.flags ?? 0) & Flag.Dead) this.#link.send({ type: "revive" });
    if (this.#isFarFromHome()) this.#activity = "click";

    const enemy = this.#activity === "fight" ? this.#findMob() ?? this.#findPartner() : undefined;
    if (enemy) this.#attack(enemy);
    else if (this.#activity === "click" || this.#activity === "fight") {
      this.#link.send({ type: "moveTo", ...spotIn(this.#seat.home, this.#random) });
    }
    if (this.#activity === "fight" && this.#link.isBlind) {
      this.#link.send({ type: "target", id: ANY_ENEMY });
    }
  }

  #steer(): void {
    const turns = this.#held.move === NO_HEADING || this.#oneIn(TURN_BEATS);
    const move = turns ? 1 + Math.floor(this.#random() * 255) : this.#held.move;
    this.#hold({ move, aim: NO_HEADING, jump: this.#oneIn(JUMP_BEATS) });
  }

  #attack(enemy: Entity): void {
    const { game } = this.#link;
    const weapon = { item: STARTER_KIT[this.#seat.number % STARTER_KIT.length], refine: 0 };
    if (game.equipment.weapon?.item !== weapon.item && game.countOf(weapon) > 0) {
      this.#link.send({ type: "equip", ...weapon });
    }
    this.#link.send({ type: "target", id: enemy.id });
  }

  /** The nearest living mob about its home; in a crowd, only the boss will do. */
  #findMob(): Entity | undefined {
    const { self, entities } = this.#link.game;
    let nearest: Entity | undefined;
    if (!self) return undefined;
    for (const entity of entities.values()) {
      if (entity.kind !== EntityKind.Mob || entity.flags & Flag.Dead) continue;
      if (this.#options.crowd && MOBS[entity.species].style !== "boss") continue;
      if (distanceBetween(entity, this.#seat.home) > 2 * this.#seat.home.radiusTiles) continue;
      if (!nearest || distanceBetween(entity, self) < distanceBetween(nearest, self)) {
        nearest = entity;
      }
    }
    return nearest;
  }

  #findPartner(): Entity | undefined {
    if (this.#seat.partner === undefined) return undefined;
    const name = nameOf(this.#seat.partner);
    return this.#link.game.entities.values().find((entity) =>
      entity.name === name && isFit(entity)
    );
  }

  #isFarFromHome(): boolean {
    const { self } = this.#link.game;
    const { home } = this.#seat;
    return self !== undefined && distanceBetween(self, home) > 1.5 * home.radiusTiles;
  }

  /** Runs out of a boss's circle, or the crowd would soon be dead. */
  #react(event: GameEvent): void {
    if (event.type !== "telegraph") return;
    const { self } = this.#link.game;
    const safeTiles = event.radiusTiles + 2;
    if (!self || distanceBetween(self, event) > safeTiles) return;
    const angle = Math.atan2(self.x - event.x, self.z - event.z);
    this.#activity = "rest";
    this.#beatsLeft = event.ticks;
    this.#hold(STILL);
    this.#sendInput();
    this.#link.send({ type: "target", id: NOBODY });
    this.#link.send({
      type: "moveTo",
      x: event.x + safeTiles * Math.sin(angle),
      z: event.z + safeTiles * Math.cos(angle),
    });
  }

  #hold(input: Input): void {
    this.#held = input;
    this.#sender.set(input);
  }

  #oneIn(beats: number): boolean {
    return this.#random() * beats < 1;
  }
}

function isFit({ hp, maxHp }: Entity): boolean {
  return hp > SPARE_HP_SHARE * maxHp;
}
