import { TICK_SECONDS } from "../../shared/constants.ts";
import { itemOf, ITEMS, MOBS, SKILLS } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import type { NoticeCode, ServerMessageOf } from "../../shared/protocol/mod.ts";
import type { Entity, Game, GameEvent } from "../net/mod.ts";
import { type Tone, toneOf } from "../notice_tones.ts";
import { type Play, REACH_TILES } from "./cue.ts";
import { CRIES } from "./recipes/cries.ts";
import { FLOURISH_SOUNDS, FORGE_VERDICTS, NEWS } from "./recipes/doings.ts";
import { FIGHT, SKILL_SOUNDS, WEAPON_SOUNDS } from "./recipes/fighting.ts";
import type { Recipe } from "./synth.ts";

const TONE_SOUNDS: Partial<Record<Tone, Recipe>> = { news: NEWS.message, refusal: NEWS.refusal };
const TRIUMPHS: readonly NoticeCode[] = ["bossDefeated"];

/** The sounds of what the server tells. */
export class EventCues {
  /** Whose skill landed last in this snapshot: its hits follow, and are no blows of their own. */
  #casterId: number | undefined;
  /** The snapshot that welcomes a player tells all that is worn, which is no news. */
  #arriving = false;

  constructor(readonly game: Game, readonly play: Play) {}

  hear(event: GameEvent): void {
    switch (event.type) {
      case "welcome":
        this.#arriving = true;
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
      case "telegraph":
        return this.#warn(event);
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

  #hit({ source, target, kind }: ServerMessageOf<"hit">): void {
    if (kind === "heal") return;
    const { selfId, entities } = this.game;
    const vital = source === selfId || target === selfId;
    const attacker = entities.get(source);
    if (attacker && source !== this.#casterId) this.#from(source, blowOf(attacker), vital);
    const impact = kind === "critical" ? FIGHT.critical : FIGHT.impact;
    this.#from(target, target === selfId ? FIGHT.hurt : impact, vital);
  }

  #warn(circle: ServerMessageOf<"telegraph">): void {
    const heard = { at: circle, vital: true, reachTiles: REACH_TILES.boss };
    this.play({ ...heard, recipe: FIGHT.warning });
    this.play({ ...heard, recipe: FIGHT.eruption, afterSeconds: circle.ticks * TICK_SECONDS });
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
