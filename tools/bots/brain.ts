/** A player made of code. It sees only what its client was sent, and has no clock or socket of its own. */

import type { Game } from "../../client/net/mod.ts";
import { MOBS, type WeaponKind } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import { Chores } from "./chores.ts";
import { Fighting } from "./fighting.ts";
import { Hands } from "./hands.ts";
import { nearest } from "./surroundings.ts";
import { betterGear } from "./wishes.ts";

/** About as quick as a person. */
const THINK_MS = 300;
const REST_BELOW = 0.7;
const LOOT_TILES = 14;
const HUNT_TILES = 16;
/** How long it takes to give up on a drop. */
const LOOT_PATIENCE_MS = 8000;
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

export interface Character {
  readonly weapon: WeaponKind;
  readonly random: () => number;
  /** Doesn't dodge. */
  readonly careless?: boolean;
  /** Hunts nothing above this level, and drops by the village, to be seen by newcomers. */
  readonly staysBelow?: number;
}

export class Brain {
  readonly fighting: Fighting;
  readonly #hands: Hands;
  readonly #character: Character;
  readonly #chores: Chores;
  readonly #dropSeenMs = new WeakMap<object, number>();
  #camp?: Spot;
  #thoughtMs = -Infinity;
  #chatAtMs: number;
  #visitAtMs: number;

  constructor(game: Game, send: (message: ClientMessage) => void, character: Character) {
    this.#hands = new Hands(game, send, character.random);
    this.#character = character;
    this.fighting = new Fighting(this.#hands, !character.careless);
    this.#chores = new Chores(this.#hands, character.weapon);
    this.#chatAtMs = game.nowMs() + character.random() * CHAT_EVERY_MS;
    this.#visitAtMs = game.nowMs() + (1 + character.random()) * VISIT_EVERY_MS;
    game.subscribe((event) => {
      this.fighting.hear(event);
      this.#chores.hear(event);
      if (event.type === "invited") send({ type: "answerInvite", accept: true });
      if (event.type === "welcome" || event.type === "died") this.#camp = undefined;
    });
  }

  /** Call often. It acts a few times a second. */
  think(): void {
    const hands = this.#hands;
    const { game } = hands;
    if (!game.self || game.nowMs() - this.#thoughtMs < THINK_MS) return;
    this.#thoughtMs = game.nowMs();
    if (game.self.flags & Flag.Dead) return hands.click({ type: "revive" });
    this.#chat();
    const busy = this.#dress() || this.fighting.act() || this.#loot() || this.#rest() ||
      this.#chores.act() || this.#dropBy();
    if (!busy) this.#hunt();
  }

  #chat(): void {
    const hands = this.#hands;
    if (hands.game.nowMs() < this.#chatAtMs) return;
    this.#chatAtMs = hands.game.nowMs() + (0.5 + hands.random()) * CHAT_EVERY_MS;
    hands.send({ type: "say", scope: "nearby", to: "", text: hands.pick(REMARKS) });
  }

  #dress(): boolean {
    const better = betterGear(this.#hands.game, this.#character.weapon);
    if (better) this.#hands.click({ type: "equip", item: better.item, refine: better.refine });
    return better !== undefined;
  }

  #loot(): boolean {
    const hands = this.#hands;
    const nowMs = hands.game.nowMs();
    const drops = hands.around(EntityKind.Drop, LOOT_TILES)
      .filter((drop) => nowMs - (this.#dropSeenMs.get(drop) ?? nowMs) < LOOT_PATIENCE_MS);
    const drop = nearest(hands.self, drops);
    if (!drop) return false;
    if (!this.#dropSeenMs.has(drop)) this.#dropSeenMs.set(drop, nowMs);
    hands.click({ type: "target", id: drop.id });
    return true;
  }

  #rest(): boolean {
    const { hp, maxHp } = this.#hands.self;
    return hp < REST_BELOW * maxHp;
  }

  #dropBy(): boolean {
    const sinceMs = this.#hands.game.nowMs() - this.#visitAtMs;
    if (this.#character.staysBelow === undefined || sinceMs < 0) return false;
    if (sinceMs > VISIT_MS) this.#visitAtMs += sinceMs + VISIT_EVERY_MS;
    return this.#chores.visit(sinceMs < VISIT_MS * 0.6 ? "merchant" : "smith");
  }

  #hunt(): void {
    const hands = this.#hands;
    const { self, game, surroundings } = hands;
    const level = Math.min(game.progress.level, this.#character.staysBelow ?? Infinity);
    const camps: Spot[] = surroundings.campsFor(level);
    if (!this.#camp || !camps.includes(this.#camp)) {
      const byDistance = camps.toSorted((a, b) =>
        distanceBetween(self, a) - distanceBetween(self, b)
      );
      this.#camp = hands.pick(byDistance.slice(0, 3));
    }
    const prey = hands.around(EntityKind.Mob, HUNT_TILES).filter((mob) =>
      MOBS[mob.species].style !== "boss" && distanceBetween(mob, this.#camp!) < HUNT_TILES &&
      mob.level <= level + 2
    );
    if (this.fighting.attack(prey)) return void this.fighting.act();
    if (hands.walkTo(this.#camp, HUNT_TILES / 2) && hands.random() < 0.1) this.#camp = undefined;
  }
}
