import { type Entity, Game, type GameEvent } from "../../client/net/mod.ts";
import { EntityKind, Faction, NOBODY } from "../../shared/entity.ts";

const NOBODY_IN_PARTICULAR: Omit<Entity, "id"> = {
  ...{ kind: EntityKind.Player, species: 0, faction: Faction.Tide, level: 1, name: "" },
  ...{ weapon: 0, refine: 0, hp: 100, maxHp: 100 },
  ...{ x: 0, z: 0, vx: 0, vz: 0, flags: 0, heading: 1, action: 0 },
};

/** A game that is told what happens by hand, in place of a channel. */
export class ScriptedGame extends Game {
  readonly #listeners = new Set<(event: GameEvent) => void>();

  override subscribe(listener: (event: GameEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Replaces everybody. Ids count from 1, and the first is the player. */
  cast(...entities: Partial<Entity>[]): Entity[] {
    this.entities.clear();
    this.selfId = 1;
    this.targetId = NOBODY;
    const cast = entities.map((each, at) => ({ ...NOBODY_IN_PARTICULAR, ...each, id: at + 1 }));
    for (const entity of cast) this.entities.set(entity.id, entity);
    return cast;
  }

  /** As one snapshot. */
  tell(...events: GameEvent[]): void {
    for (const event of [...events, { type: "frame" } as const]) {
      for (const listener of this.#listeners) listener(event);
    }
  }
}
