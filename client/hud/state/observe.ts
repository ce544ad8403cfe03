import { batch, type Signal, signal } from "@preact/signals";
import type { Game } from "../../net/mod.ts";

/** What the HUD shows of an entity. Its position changes too often to redraw for. */
const SHOWN = [
  "id",
  "name",
  "species",
  "level",
  "hp",
  "maxHp",
  "flags",
  "guildTag",
  "role",
] as const;

/** A value that differs when the field has changed, even if its object was changed in place. */
function versionOf(game: Game, field: keyof Game): unknown {
  if (field === "self" || field === "target") return SHOWN.map((key) => game[field]?.[key]).join();
  if (field === "bag" || field === "cooldowns" || field === "records") {
    return JSON.stringify([...game[field]]);
  }
  return field === "people" ? game.people.revision : game[field];
}

/**
 * The same game, not a copy. A component that reads one of its fields is redrawn after each frame
 * that changes that field. Changes inside `entities` and `depleted` redraw nothing.
 */
export function observe(game: Game): Game {
  const versions = new Map<keyof Game, Signal<unknown>>();
  game.subscribe(({ type }) => {
    // A component drawn between two connections found no entities, so redraw them all.
    if (type === "welcome") versions.forEach((version) => version.value = Symbol());
    if (type !== "frame") return;
    batch(() => versions.forEach((version, field) => version.value = versionOf(game, field)));
  });
  return new Proxy(game, {
    get(_, field: keyof Game): unknown {
      // These use private fields, which a proxy doesn't have.
      if (field === "subscribe" || field === "receive") return game[field].bind(game);
      if (!versions.has(field)) versions.set(field, signal(versionOf(game, field)));
      versions.get(field)!.value;
      return game[field];
    },
  });
}
