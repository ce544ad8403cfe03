import { Vector3 } from "three";
import { type Language, pageLanguage } from "../../../../ui/language.ts";
import { EMOTE_WORDS } from "../../../emotes.ts";
import { withItemNames } from "../../../item_links.ts";
import type { Game, GameEvent } from "../../../net/mod.ts";
import type { Frame, Stage } from "../../stage.ts";
import type { Actor } from "../actor.ts";
import { addElement, standAt, toScreen } from "../screen.ts";
import type { Actors } from "../actors.ts";
import { Bubbles } from "./bubbles.ts";
import { declutter, type PlateBox } from "./declutter.ts";
import { type Label, labelOf, rankOf } from "./label.ts";
import { Plate } from "./plate.ts";
import { Sight } from "./sight.ts";
import "./plates.css";

const MAX_PLATES = 20;
const ABOVE_HEAD_TILES = 0.22;
/** A plate that is shown gains this many ranks, so that two of nearly equal rank don't flicker. */
const HYSTERESIS_RANKS = 6;
/** Plates are sized by guess, because measuring one would make the browser lay out the page. */
const LETTER_PIXELS = 6.5, LEVEL_PIXELS = 22, LINE_PIXELS = 16, BAR_PIXELS = 8;
const TITLE_LETTER_PIXELS = 5, TITLE_PIXELS = 12, STAR_PIXELS = 24;
const LONE_BAR_SCALE = 0.65;
const BAR_WIDTH_PIXELS = 56, GAP_PIXELS = 8;

interface Placed extends PlateBox {
  readonly actor: Actor;
  readonly label: Label;
  readonly scale: number;
}

const head = new Vector3();
const spot = { x: 0, y: 0 };

/** The names and words over heads. */
export class Plates {
  readonly #root: HTMLElement;
  readonly #bubbles: Bubbles;
  readonly #sight: Sight;
  readonly #inUse = new Map<Actor, Plate>();
  readonly #spare: Plate[] = [];

  constructor(
    stage: Stage,
    readonly game: Game,
    readonly actors: Actors,
    overlay: HTMLElement,
  ) {
    this.#root = addElement(overlay, "over-world");
    // The target frame and the chat log say all of this to a screen reader, and hold still.
    this.#root.ariaHidden = "true";
    this.#bubbles = new Bubbles(this.#root, game);
    this.#sight = new Sight(stage.terrain.layout.structures, (x, z) => stage.groundAt(x, z));
  }

  hear(event: GameEvent): void {
    if (event.type === "chat" && event.scope === "nearby") {
      this.#bubbles.say(event.source, withItemNames(event.text, pageLanguage()));
    } else if (event.type === "emoted") {
      const { action } = EMOTE_WORDS[pageLanguage()][event.emote];
      this.#bubbles.say(event.source, action, event.emote);
    }
  }

  update(frame: Frame): void {
    this.#root.classList.toggle("over-world-still", frame.reducedMotion);
    const claims: Placed[] = [];
    const language = pageLanguage();
    for (const actor of this.actors.all) {
      const claim = this.#claim(actor, frame, language);
      if (claim) claims.push(claim);
    }
    const kept = declutter(claims, MAX_PLATES);
    for (const [actor, plate] of this.#inUse) {
      if (kept.some((claim) => claim.actor === actor)) continue;
      plate.element.hidden = true;
      this.#inUse.delete(actor);
      this.#spare.push(plate);
    }
    for (const { actor, label, x, y, scale } of kept) {
      const plate = this.#inUse.get(actor) ?? this.#take(actor);
      plate.show(label);
      standAt(plate.element, x, y, scale);
    }
    this.#bubbles.update((id, out) => {
      const actor = this.actors.actorOf(id);
      if (!actor || !toScreen(overHead(actor), frame, out)) return false;
      out.y -= kept.find((claim) => claim.actor === actor)?.height ?? 0;
      return true;
    });
  }

  dispose(): void {
    this.#root.remove();
  }

  #claim(actor: Actor, frame: Frame, language: Language): Placed | undefined {
    const { track, entity } = actor;
    const awayTiles = Math.hypot(track.x - frame.focus.x, track.z - frame.focus.z);
    const rank = actor.leaving ? undefined : rankOf(this.game, entity, awayTiles);
    if (rank === undefined || !toScreen(overHead(actor), frame, spot)) return undefined;
    const label = labelOf(this.game, entity, language);
    const vital = label.targeted || label.mark !== "";
    if (!vital && this.#sight.isHidden(head, frame.camera.position)) return undefined;
    const byDistance = Math.max(0.8, Math.min(1, 1.1 - awayTiles / 70));
    const scale = vital ? 1 : label.name ? byDistance : LONE_BAR_SCALE;
    const letters = label.name.length + (label.tag ? label.tag.length + 2 : 0);
    const linePixels = Math.max(
      letters * LETTER_PIXELS + (label.level ? LEVEL_PIXELS : 0) +
        (label.starred ? STAR_PIXELS : 0),
      label.title.length * TITLE_LETTER_PIXELS,
    );
    const textPixels = (label.name ? LINE_PIXELS : 0) + (label.title ? TITLE_PIXELS : 0);
    const gauged = label.health !== undefined;
    return {
      actor,
      label,
      scale,
      ...spot,
      width: (Math.max(linePixels, gauged ? BAR_WIDTH_PIXELS : 0) + GAP_PIXELS) * scale,
      height: (textPixels + (gauged ? BAR_PIXELS : 0)) * scale,
      rank: rank - (this.#inUse.has(actor) && rank > HYSTERESIS_RANKS ? HYSTERESIS_RANKS : 0),
    };
  }

  #take(actor: Actor): Plate {
    const plate = this.#spare.pop() ?? new Plate(this.#root);
    plate.element.hidden = false;
    this.#inUse.set(actor, plate);
    return plate;
  }
}

function overHead(actor: Actor): Vector3 {
  actor.pointAt(1, head).y += ABOVE_HEAD_TILES;
  return head;
}
