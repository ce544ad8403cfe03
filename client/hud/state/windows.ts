import { type Signal, signal } from "@preact/signals";
import { Flag } from "../../../shared/entity.ts";
import { distanceBetween, SERVICE_RANGE_TILES } from "../../../shared/rules/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";

export type PlainWindow = "bag" | "map" | "people" | "settings" | "help" | "menu";

export interface Confirmation {
  /** As on the button that asked. */
  readonly action: string;
  readonly consequence: string;
  readonly act: () => void;
}

export type OpenWindow =
  | { readonly kind: PlainWindow }
  | { readonly kind: "villager"; readonly id: number; readonly role: VillagerRole }
  | { readonly kind: "player"; readonly name: string }
  | { readonly kind: "confirm"; readonly confirmation: Confirmation };

/** Which window is open: one at a time, so that none hides another on a phone. */
export class Windows {
  readonly current: Signal<OpenWindow | undefined> = signal();

  constructor(game: Game) {
    game.subscribe((event) => {
      if (event.type === "dialog") this.open({ kind: "villager", id: event.id, role: event.role });
      if (event.type === "died") this.close();
      if (event.type === "frame" && this.#hasLeftVillager(game)) this.close();
    });
  }

  open(window: OpenWindow): void {
    this.current.value = window;
  }

  confirm(confirmation: Confirmation): void {
    this.open({ kind: "confirm", confirmation });
  }

  close(): void {
    this.current.value = undefined;
  }

  toggle(kind: PlainWindow): void {
    this.current.value = this.current.value?.kind === kind ? undefined : { kind };
  }

  #hasLeftVillager({ self, entities }: Game): boolean {
    const open = this.current.value;
    if (open?.kind !== "villager") return false;
    const villager = entities.get(open.id);
    return !self || !villager || (self.flags & Flag.Dead) !== 0 ||
      distanceBetween(self, villager) > SERVICE_RANGE_TILES;
  }
}
