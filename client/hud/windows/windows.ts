import { type Signal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Flag } from "../../../shared/entity.ts";
import { distanceBetween, SERVICE_RANGE_TILES } from "../../../shared/rules/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import { errandsTo, offersOf } from "../../quest_marks.ts";
import type { Art } from "../icons/icon.tsx";
import type { Guide } from "../quests/guide.ts";

export interface WindowDefinition {
  /** Its name in `Windows.open` and in saved key bindings. */
  readonly id: string;
  /** The default key that toggles it, as a `KeyboardEvent.code`. Players can rebind it. */
  readonly key?: string;
  readonly icon: Art;
  readonly label: () => string;
  /** What is drawn below the title bar. */
  readonly Component: FunctionComponent;
  /** Where it gets a button. On a touch screen, the toolbar shows only the bag's. */
  readonly listedIn?: readonly ("toolbar" | "menu")[];
  /** How many things wait for an answer in it. Its buttons show the number. */
  readonly badge?: (game: Game) => number;
  /** Talking to this villager opens it, and walking away closes it. */
  readonly villager?: VillagerRole;
  /** By default, the label. */
  readonly title?: (game: Game) => string;
  /** With it, the key of another window only tells the player this. */
  readonly staysBecause?: () => string;
  /** Drawn in the title bar. */
  readonly Aside?: FunctionComponent;
  /** Its CSS class is `window-STYLE`. By default, the id. */
  readonly style?: string;
}

/** Which window is open: one at a time, so that none hides another on a phone. */
export class Windows {
  readonly current: Signal<WindowDefinition & { villagerId?: number } | undefined> = signal();

  /**
   * `talk` makes the window of a villager who has none, or who has a quest to speak of first. The
   * quest can wait if the guide has sent the player to their shop.
   */
  constructor(
    game: Game,
    readonly registry: readonly WindowDefinition[],
    talk: (role: VillagerRole) => WindowDefinition,
    guide: Guide,
  ) {
    game.subscribe((event) => {
      if (event.type === "dialog") {
        const { role, id: villagerId } = event;
        const { click, forShop } = guide.step.peek() ?? {};
        const isSent = forShop && click?.kind === "entity" && click.id === villagerId;
        const speaks = !isSent && offersOf(game, role).length + errandsTo(game, role).length > 0;
        const service = speaks ? undefined : registry.find(({ villager }) => villager === role);
        // An islet has only its ferryman.
        const own = game.place?.islet ? this.find("expeditions") : service;
        this.current.value = { ...own ?? talk(role), villagerId };
      }
      if (event.type === "welcome" && event.again) this.close();
      if (event.type === "died" || event.type === "frame" && this.#hasLeftVillager(game)) {
        this.close();
      }
    });
  }

  find(id: string): WindowDefinition | undefined {
    return this.registry.find((window) => window.id === id);
  }

  listedIn(place: "toolbar" | "menu"): WindowDefinition[] {
    return this.registry.filter(({ listedIn }) => listedIn?.includes(place));
  }

  /** Takes a registered window's id, or a window made for the occasion, such as a confirmation. */
  open(window: string | WindowDefinition): void {
    const found = typeof window === "string" ? this.find(window) : window;
    if (!found) throw new Error(`no window is registered with the id "${window}"`);
    this.current.value = found;
  }

  /** Goes from talking to a villager to their own window. */
  serve(window: WindowDefinition): void {
    this.current.value = { ...window, villagerId: this.current.value?.villagerId };
  }

  close(): void {
    this.current.value = undefined;
  }

  toggle(id: string): void {
    if (this.current.value?.id === id) this.close();
    else this.open(id);
  }

  #hasLeftVillager({ self, entities }: Game): boolean {
    const id = this.current.value?.villagerId;
    if (id === undefined) return false;
    const villager = entities.get(id);
    return !self || !villager || (self.flags & Flag.Dead) !== 0 ||
      distanceBetween(self, villager) > SERVICE_RANGE_TILES;
  }
}
