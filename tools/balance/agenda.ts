/** What a keen player does next: whatever quest is at hand, by the game's own guide. */

import { nextStep } from "../../client/hud/quests/next_step.ts";
import { sail, setOut, type Situation, type Step, walkTo } from "../../client/hud/quests/steps.ts";
import type { GameEvent } from "../../client/net/mod.ts";
import { canHandIn, errandsTo, offersOf } from "../../client/quest_marks.ts";
import {
  campLevel,
  mobNumber,
  MOBS,
  type Quest,
  ZONE_KEYS,
  ZONES,
} from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import {
  areaOf,
  distanceBetween,
  EXPEDITION_LEVEL,
  MAX_LEVEL,
  namedPlaces,
  nearest,
  placeRecord,
  TIER_RECORD,
} from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import type { Controls } from "../bots/controls.ts";
import type { Fighting } from "../bots/fighting.ts";

/** A quest that makes no progress for this long is put off, for four times as long. */
const PATIENCE_MS = 6 * 60_000;
/** From farther than this, it recalls to get to the village. */
const RECALL_TILES = 90;
/** Below the highest level, it leaves this long between expeditions. */
const VOYAGE_PAUSE_MS = 20 * 60_000;

export class Agenda {
  readonly #putOffUntilMs = new Map<string, number>();
  readonly #unreachable: Spot[] = [];
  #quest?: Quest;
  #step?: Step;
  #progressMs = 0;
  #voyageMs = -Infinity;
  /** It tries the next tier after each win, unless it has lost that of late. */
  #winsToRetry = 0;

  constructor(private readonly controls: Controls, private readonly fighting: Fighting) {
    controls.game.subscribe((event) => this.#onEvent(event));
  }

  /** Whether it has a use for four companions: it is at the lair of a boss that it is after. */
  get isAtBoss(): boolean {
    const { self, surroundings: { terrain } } = this.controls;
    return !terrain.islet && this.#bossOf(this.#quest) !== undefined &&
      distanceBetween(self, terrain.layout.lair) < 22;
  }

  /** Whether there is anything to do but hunt. */
  act(): boolean {
    const { game, self, surroundings: { terrain } } = this.controls;
    const situation = { game, self, terrain, unreachable: this.#unreachable };
    if (game.expedition) return true;
    const step = this.#step = this.#questStep(situation) ?? this.#otherStep(situation);
    if (step) this.#take(step);
    return step !== undefined;
  }

  #questStep({ game, terrain, unreachable }: Situation): Step | undefined {
    const nowMs = game.nowMs();
    if (this.#quest && nowMs - this.#progressMs > PATIENCE_MS) {
      this.#putOffUntilMs.set(this.#quest.key, nowMs + 4 * PATIENCE_MS);
    }
    const open = [...game.journal.taken.map(({ quest }) => quest), ...game.journal.offered];
    const stepOf = (quest: Quest): Step | undefined => {
      if ((this.#putOffUntilMs.get(quest.key) ?? 0) > nowMs) return undefined;
      const deed = game.journal.taken.find((it) => it.quest === quest)?.step;
      if (deed?.kind === "level" || (this.#bossOf(quest)?.levels[0] ?? 0) > game.progress.level) {
        return;
      }
      const step = nextStep(quest, game, terrain, unreachable)!;
      const waits = ["night", "ferryLevel", "chestsOpened", "expedition"].includes(
        step.note?.kind!,
      );
      return waits || step.verb === "bag" ? undefined : step;
    };
    const current = this.#quest && open.includes(this.#quest) ? stepOf(this.#quest) : undefined;
    if (current) return current;
    // The nearest on this island, and else any.
    const choices = open.flatMap((quest) => {
      const step = stepOf(quest);
      const tiles = step?.click ? distanceBetween(game.self!, step.click) : 0;
      return step ? { quest, step, tiles: step.note?.kind === "sail" ? 1e6 : tiles } : [];
    }).sort((a, b) => a.tiles - b.tiles);
    [this.#quest, this.#progressMs] = [choices[0]?.quest, nowMs];
    return choices[0]?.step;
  }

  /** A place that it has not found, an expedition, or the island for its level. */
  #otherStep(situation: Situation): Step | undefined {
    const { game, self, terrain } = situation;
    const { level } = game.progress;
    const unfound = namedPlaces(terrain)
      .filter((place) => !game.records.has(placeRecord("place", terrain.zone, place)))
      .map((place) => areaOf(terrain, place))
      .filter((area) =>
        campLevel(terrain.zone, nearest(area, terrain.layout.camps)!.remoteness) < level
      );
    if (unfound.length > 0) return walkTo(nearest(self, unfound)!);
    const best = ZONE_KEYS.findLast((zone) => ZONES[zone].levels[0] <= level)!;
    if (best !== terrain.zone) return sail(situation, best);
    const isDue = level === MAX_LEVEL || game.nowMs() - this.#voyageMs > VOYAGE_PAUSE_MS;
    return level >= EXPEDITION_LEVEL && isDue ? setOut(situation) : undefined;
  }

  #take(step: Step): void {
    const { controls } = this;
    const { game, self, surroundings: { terrain: { layout: { spawn } } } } = controls;
    if (step.verb === "use") return controls.click({ type: "useItem", item: step.item });
    const click = step.click!;
    if (distanceBetween(self, click) > RECALL_TILES + distanceBetween(spawn, click)) {
      if (game.activity?.kind !== "recall") controls.send({ type: "recall" });
    } else if (click.kind === "node") controls.click({ type: "gather", plant: click.id });
    else if (click.kind === "ground") controls.walkTo(click, 1);
    else if (game.entities.get(click.id)?.kind === EntityKind.Mob) {
      this.fighting.attack([game.entities.get(click.id)!]);
    } else controls.click({ type: "target", id: click.id });
  }

  #bossOf(quest: Quest | undefined): typeof MOBS[number] | undefined {
    const deed = this.controls.game.journal.taken.find((it) => it.quest === quest)?.step;
    const mob = deed?.kind === "kill" && deed.mob ? MOBS[mobNumber(deed.mob)] : undefined;
    return mob?.style === "boss" ? mob : undefined;
  }

  #onEvent(event: GameEvent): void {
    const { game } = this.controls;
    if (event.type === "stepDone" || event.type === "questProgress" || event.type === "welcome") {
      this.#progressMs = game.nowMs();
    }
    if (event.type === "notice" && event.code === "unreachable" && this.#step?.click) {
      this.#unreachable.push(this.#step.click);
    }
    if (event.type === "expedition" && (event.state === "won" || event.state === "lost")) {
      this.#voyageMs = game.nowMs();
      this.#winsToRetry = event.state === "lost" ? 3 : this.#winsToRetry - 1;
    }
    if (event.type === "dialog") this.#talk(event.role);
  }

  #talk(role: string): void {
    const { game, send } = this.controls;
    const note = this.#step?.note;
    for (const { key } of offersOf(game, role)) send({ type: "takeQuest", quest: key });
    for (const { quest } of errandsTo(game, role).filter((it) => canHandIn(game, it))) {
      send({ type: "handIn", quest: quest.key });
    }
    if (note?.kind === "canForge") send({ type: "craft", item: note.piece.item });
    if (note?.kind === "buy") send({ type: "buy", item: note.piece.item, count: 1 });
    if (note?.kind === "sail") send({ type: "ferry", zone: note.zone });
    if (note?.kind === "expedition") {
      const best = game.records.get(TIER_RECORD)?.best ?? 0;
      send({
        type: "setOut",
        tier: Math.max(1, best + (this.#winsToRetry > 0 ? -1 : 1)),
        daily: false,
      });
    }
  }
}
