import { batch, type Signal, signal } from "@preact/signals";
import { itemOf, ITEMS } from "../../../shared/content/mod.ts";
import type { ServerMessageOf } from "../../../shared/protocol/mod.ts";
import { type Piece, samePiece, type Stack } from "../../../shared/rules/mod.ts";
import type { Entity, Game, GameEvent, Span } from "../../net/mod.ts";

/** What the frames show of an entity. Its position changes too often to redraw them for it. */
const SHOWN = ["id", "name", "species", "level", "hp", "maxHp", "flags"] as const;

function follow(copy: Signal<Entity | undefined>, entity: Entity | undefined): void {
  const old = copy.peek();
  if (SHOWN.some((field) => old?.[field] !== entity?.[field])) copy.value = entity && { ...entity };
}

function inBagOrder(a: Stack, b: Stack): number {
  const place = ({ item }: Stack): number => ITEMS.indexOf(itemOf(item)!);
  return place(b) - place(a) || b.refine - a.refine;
}

/** The game's state as signals, so that a component is redrawn only when what it shows changes. */
export class Mirror {
  readonly place: Signal<Game["place"]> = signal();
  readonly self: Signal<Entity | undefined> = signal();
  readonly target: Signal<Entity | undefined> = signal();
  readonly mana: Signal<number> = signal(0);
  readonly progress: Signal<Game["progress"]>;
  readonly bag: Signal<readonly Stack[]> = signal([]);
  readonly equipment: Signal<Game["equipment"]> = signal({});
  readonly cooldowns: Signal<ReadonlyMap<string, Span>> = signal(new Map());
  readonly activity: Signal<Game["activity"]> = signal();
  readonly party: Signal<Game["party"]> = signal([]);
  readonly ignoring: Signal<readonly string[]> = signal([]);
  readonly who: Signal<ServerMessageOf<"who"> | undefined> = signal();

  constructor(game: Game) {
    this.progress = signal(game.progress);
    game.subscribe((event) => batch(() => this.#reflect(game, event)));
  }

  countOf(piece: Piece): number {
    return this.bag.value.find((stack) => samePiece(stack, piece))?.count ?? 0;
  }

  wears(piece: Piece): boolean {
    return Object.values(this.equipment.value).some((worn) => samePiece(worn, piece));
  }

  /** How many can be sold or thrown away: all but the one that is worn. */
  spareOf(piece: Piece): number {
    return this.countOf(piece) - Number(this.wears(piece));
  }

  affords(cost: readonly Stack[]): boolean {
    return cost.every((stack) => this.countOf(stack) >= stack.count);
  }

  #reflect(game: Game, event: GameEvent): void {
    const arrived = event.type === "welcome";
    if (arrived || event.type === "bag") this.bag.value = [...game.bag.values()].sort(inBagOrder);
    if (arrived || event.type === "cooldown") this.cooldowns.value = new Map(game.cooldowns);
    if (event.type === "who") this.who.value = event;
    if (event.type !== "frame") return;
    if (game.self) follow(this.self, game.self);
    follow(this.target, game.target);
    this.place.value = game.place;
    this.mana.value = game.mana;
    this.progress.value = game.progress;
    this.equipment.value = game.equipment;
    this.activity.value = game.activity;
    this.party.value = game.party;
    this.ignoring.value = game.ignoring;
  }
}
