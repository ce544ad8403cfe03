import { itemOf, ITEMS, MOBS, SKILLS } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import type { NoticeCode, ServerMessageOf } from "../../shared/protocol/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import type { Entity, Game, GameEvent } from "../net/mod.ts";
import { type Tone, toneOf } from "../notice_tones.ts";
import { type Circle, Warnings } from "../warnings.ts";
import { type Play, REACH_TILES } from "./cue.ts";
import { CRIES } from "./recipes/cries.ts";
import { FANFARES, FEAT_SOUNDS, FLOURISH_SOUNDS, FORGE_VERDICTS, NEWS } from "./recipes/doings.ts";
import {
  FIGHT,
  LANDING_SOUNDS,
  SKILL_SOUNDS,
  WARNING_SOUNDS,
  WEAPON_SOUNDS,
} from "./recipes/fighting.ts";
import type { Recipe } from "./synth.ts";

const TONE_SOUNDS: Partial<Record<Tone, Recipe>> = { news: NEWS.message, refusal: NEWS.refusal };
const TRIUMPHS: readonly NoticeCode[] = ["bossDefeated"];
/** A circle whose edge is this near concerns the player. */
const NEAR_CIRCLE_TILES = 4;

/** The sounds of what the server tells. */
export class EventCues {
  /** Whose skill landed last in this snapshot: its hits follow, and are no blows of their own. */
  #casterId: number | undefined;
  /** The snapshot that welcomes a player tells all that is worn, which is no news. */
  #arriving = false;
  /** What was last told, to hear what changes. */
  #expedition: ServerMessageOf<"expedition"> | undefined;
  #beacon: ServerMessageOf<"beacon"> | undefined;
  readonly #warnings: Warnings;

  constructor(readonly game: Game, readonly play: Play) {
    this.#expedition = game.expedition;
    this.#beacon = game.beacon;
    this.#warnings = new Warnings(game, {
      begin: (circle) => this.#circle(circle, WARNING_SOUNDS),
      land: (circle) => this.#circle(circle, LANDING_SOUNDS),
      interrupt: (source) => this.#from(source, FIGHT.interrupted, source === game.targetId),
    });
  }

  /** Called at each frame. A landing is not scheduled ahead, because it may be interrupted. */
  advance(): void {
    this.#warnings.advance();
  }

  hear(event: GameEvent): void {
    this.#warnings.hear(event);
    switch (event.type) {
      case "welcome":
        this.#arriving = true;
        this.#expedition = this.#beacon = undefined;
        return;
      case "frame":
        this.#casterId = undefined;
        this.#arriving &&= !this.game.self;
        return;
      case "hit":
        return this.#hit(event);
      case "skill":
        this.#casterId = event.source;
        return this.#from(event.source, SKILL_SOUNDS[SKILLS[event.skill]?.look]);
      case "expedition":
        return this.#voyage(event);
      case "beacon":
        if (event.contested && this.#beacon?.contested === false) {
          this.play({ recipe: FANFARES.contest });
        }
        this.#beacon = event;
        return;
      case "flourish":
        if (event.kind === "enrage") return this.#rage(event.source);
        return this.#from(event.source, FLOURISH_SOUNDS[event.kind]);
    }
    const recipe = this.#arriving ? undefined : newsOf(event, this.game);
    if (recipe) this.play({ recipe });
  }

  #from(id: number, recipe: Recipe | undefined, vital = id === this.game.selfId): void {
    const at = this.game.entities.get(id);
    if (at && recipe) this.play({ recipe, at, vital });
  }

  #hit({ source, target, amount, kind }: ServerMessageOf<"hit">): void {
    if (kind === "heal") return;
    const { selfId, entities } = this.game;
    const vital = source === selfId || target === selfId;
    const attacker = entities.get(source);
    if (attacker && source !== this.#casterId) this.#from(source, blowOf(attacker), vital);
    if (amount === 0) return this.#from(target, FIGHT.absorbed, vital);
    const impact = kind === "critical" ? FIGHT.critical : FIGHT.impact;
    this.#from(target, target === selfId ? FIGHT.hurt : impact, vital);
  }

  #circle(circle: Circle, recipes: typeof WARNING_SOUNDS): void {
    const { self, entities } = this.game;
    const mob = entities.get(circle.source);
    const reachTiles = REACH_TILES[mob && MOBS[mob.species]?.style === "boss" ? "boss" : "usual"];
    const vital = self && distanceBetween(self, circle) < circle.radiusTiles + NEAR_CIRCLE_TILES;
    this.play({ recipe: recipes[circle.kind], at: circle, vital, reachTiles });
  }

  #voyage(now: ServerMessageOf<"expedition">): void {
    const before = this.#expedition ?? now;
    this.#expedition = now;
    if (now.state === "won" || now.state === "lost") {
      if (now.state !== before.state) this.play({ recipe: FANFARES[now.state] });
    } else if (now.stage > before.stage) this.play({ recipe: FANFARES.cleared });
  }

  #rage(bossId: number): void {
    const at = this.game.entities.get(bossId);
    const recipe = at && CRIES[MOBS[at.species]?.body];
    if (recipe) this.play({ recipe, at, vital: true, reachTiles: REACH_TILES.boss, rate: 1.2 });
  }
}

function blowOf({ kind, species, weapon }: Entity): Recipe {
  if (kind === EntityKind.Mob) return MOBS[species]?.style === "ranged" ? FIGHT.spit : FIGHT.bite;
  const item = ITEMS[weapon];
  return WEAPON_SOUNDS[item?.kind === "gear" && item.weapon || "blade"];
}

function newsOf(event: GameEvent, game: Game): Recipe | undefined {
  switch (event.type) {
    case "notice":
    case "refused":
      return TRIUMPHS.includes(event.code) ? NEWS.goal : TONE_SOUNDS[toneOf(event.code)];
    case "stepDone":
      return NEWS.goal;
    case "feat":
      return FEAT_SOUNDS[event.kind];
    case "called":
      return FANFARES.called;
    case "undelivered":
      return NEWS.refusal;
    case "gained":
      return lootOf(event.item);
    case "forged":
      return FORGE_VERDICTS[event.outcome];
    case "equipment":
      return NEWS.equip;
    case "dialog":
      return NEWS.greeting;
    case "invited":
      return NEWS.message;
    case "chat": {
      const whispered = event.scope === "whisper" && event.from !== game.self?.name;
      return whispered || event.scope === "system" ? NEWS.message : undefined;
    }
  }
}

function lootOf(key: string): Recipe {
  const kind = itemOf(key)?.kind;
  if (kind === "coin") return NEWS.coins;
  return kind === "gear" || kind === "gem" || kind === "trophy" ? NEWS.treasure : NEWS.loot;
}
