/**
 * A bot's decisions. It sees only what its client was sent, and has no clock or socket of its own.
 */

import type { Game } from "../../client/net/mod.ts";
import { MOBS, type WeaponKind } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { distanceBetween, nearest } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import { Controls } from "./controls.ts";
import { Fighting } from "./fighting.ts";
import { betterGear } from "./gear.ts";
import { SideTasks } from "./side_tasks.ts";
import { voyage } from "./voyaging.ts";

/** About as quick as a person. */
const THINK_MS = 300;
const REST_BELOW = 0.7;
const LOOT_TILES = 14;
const HUNT_TILES = 16;
const FOLLOW_TILES = 6;
/** How long it takes to give up on a drop. */
const LOOT_TIMEOUT_MS = 8000;
const CHAT_EVERY_MS = 240_000;
const VISIT_EVERY_MS = 150_000;
const VISIT_MS = 45_000;

const REMARKS = [
  "Fine weather for it.",
  "Has anybody seen ore around here?",
  "The smith is making a fortune off me.",
  "Mind the wolves, they call each other.",
  "One more level and then I'll stop.",
  "Bom dia, ilha!",
  "Alguém quer formar um grupo?",
  "The view from the summit is worth the climb.",
];

export interface BotProfile {
  readonly weapon: WeaponKind;
  readonly random: () => number;
  /** Refines its gear for as long as it has the coins, whatever the risk. */
  readonly keen?: boolean;
  /** Doesn't dodge. */
  readonly careless?: boolean;
  /** Hunts nothing above this level, and visits the village so that new players see it. */
  readonly staysBelow?: number;
  /** The names of its fellow bots. With these, `Socialising` answers invitations in its place. */
  readonly companions?: ReadonlySet<string>;
}

export class Brain {
  readonly fighting: Fighting;
  /** What it does in place of hunting, when that has anything to do. */
  agenda?: { act(): boolean };
  readonly #controls: Controls;
  readonly #profile: BotProfile;
  readonly #sideTasks: SideTasks;
  readonly #dropSeenMs = new WeakMap<object, number>();
  #camp?: Spot;
  #thoughtMs = -Infinity;
  #chatAtMs: number;
  #visitAtMs: number;

  constructor(game: Game, send: (message: ClientMessage) => void, profile: BotProfile) {
    this.#controls = new Controls(game, send, profile.random);
    this.#profile = profile;
    this.fighting = new Fighting(this.#controls, !profile.careless);
    this.#sideTasks = new SideTasks(this.#controls, profile.weapon, profile.keen);
    this.#chatAtMs = game.nowMs() + profile.random() * CHAT_EVERY_MS;
    this.#visitAtMs = game.nowMs() + (1 + profile.random()) * VISIT_EVERY_MS;
    game.subscribe((event) => {
      this.fighting.onEvent(event);
      this.#sideTasks.onEvent(event);
      if (event.type === "invited" && !profile.companions) {
        send({ type: "answerInvite", accept: true });
      }
      if (event.type === "welcome" || event.type === "died") this.#camp = undefined;
    });
  }

  get controls(): Controls {
    return this.#controls;
  }

  /** Call often. It acts a few times a second. */
  think(): void {
    const controls = this.#controls;
    const { game } = controls;
    if (!game.self || game.nowMs() - this.#thoughtMs < THINK_MS) return;
    this.#thoughtMs = game.nowMs();
    if (game.self.flags & Flag.Dead) return controls.click({ type: "revive" });
    this.#chat();
    if (game.place!.islet) return voyage(controls, this.fighting, !this.#isLedByPerson());
    const busy = this.#equipBest() || this.fighting.act() || this.#loot() || this.#rest() ||
      this.#followPerson() || this.#sideTasks.act() || this.agenda?.act() || this.#visitVillage();
    if (!busy) this.#hunt();
  }

  #chat(): void {
    const controls = this.#controls;
    if (controls.game.nowMs() < this.#chatAtMs) return;
    this.#chatAtMs = controls.game.nowMs() + (0.5 + controls.random()) * CHAT_EVERY_MS;
    controls.send({ type: "say", scope: "nearby", to: "", text: controls.pick(REMARKS) });
  }

  #equipBest(): boolean {
    const better = betterGear(this.#controls.game, this.#profile.weapon);
    if (better) this.#controls.click({ type: "equip", item: better.item, refine: better.refine });
    return better !== undefined;
  }

  #loot(): boolean {
    const controls = this.#controls;
    const nowMs = controls.game.nowMs();
    const drops = controls.around(EntityKind.Drop, LOOT_TILES)
      .filter((drop) => nowMs - (this.#dropSeenMs.get(drop) ?? nowMs) < LOOT_TIMEOUT_MS);
    const drop = nearest(controls.self, drops);
    if (!drop) return false;
    if (!this.#dropSeenMs.has(drop)) this.#dropSeenMs.set(drop, nowMs);
    controls.click({ type: "target", id: drop.id });
    return true;
  }

  #rest(): boolean {
    const { hp, maxHp } = this.#controls.self;
    return hp < REST_BELOW * maxHp;
  }

  /** Its party's leader, if that is another player on this channel. */
  #leader(): Game["party"][number] | undefined {
    const { game, self } = this.#controls;
    const name = game.people.party.find(({ rank }) => rank === "leader")?.name;
    return name === self.name ? undefined : game.party.find((member) => member.name === name);
  }

  #isLedByPerson(): boolean {
    const leader = this.#leader();
    return leader !== undefined && this.#profile.companions?.has(leader.name) === false;
  }

  /** It stays beside a person who leads it, and attacks the hurt mobs there. */
  #followPerson(): boolean {
    const controls = this.#controls;
    const leader = this.#leader();
    if (!leader || !this.#isLedByPerson()) return false;
    const hurt = controls.around(EntityKind.Mob, HUNT_TILES).filter((mob) =>
      mob.hp < mob.maxHp && distanceBetween(mob, leader) < HUNT_TILES
    );
    if (this.fighting.attack(hurt)) this.fighting.act();
    else controls.walkTo(leader, FOLLOW_TILES);
    return true;
  }

  #visitVillage(): boolean {
    const sinceMs = this.#controls.game.nowMs() - this.#visitAtMs;
    if (this.#profile.staysBelow === undefined || sinceMs < 0) return false;
    if (sinceMs > VISIT_MS) this.#visitAtMs += sinceMs + VISIT_EVERY_MS;
    return this.#sideTasks.visit(sinceMs < VISIT_MS * 0.6 ? "merchant" : "smith");
  }

  #hunt(): void {
    const controls = this.#controls;
    const { self, game, surroundings } = controls;
    const level = Math.min(game.progress.level, this.#profile.staysBelow ?? Infinity);
    const camps: Spot[] = surroundings.campsFor(level);
    const leader = this.#leader();
    if (leader) this.#camp = nearest(leader, camps);
    if (!this.#camp || !camps.includes(this.#camp)) {
      const byDistance = camps.toSorted((a, b) =>
        distanceBetween(self, a) - distanceBetween(self, b)
      );
      this.#camp = controls.pick(byDistance.slice(0, 3));
    }
    const targets = controls.around(EntityKind.Mob, HUNT_TILES).filter((mob) =>
      MOBS[mob.species]?.style !== "boss" && MOBS[mob.species]?.appears !== "elite" &&
      distanceBetween(mob, this.#camp!) < HUNT_TILES &&
      mob.level <= level + 2
    );
    if (this.fighting.attack(targets)) return void this.fighting.act();
    if (controls.walkTo(this.#camp, HUNT_TILES / 2) && controls.random() < 0.1) {
      this.#camp = undefined;
    }
  }
}
