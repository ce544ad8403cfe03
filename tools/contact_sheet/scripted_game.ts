import { type Entity, Game, type GameEvent } from "../../client/net/mod.ts";
import { EntityKind, Faction, NOBODY } from "../../shared/entity.ts";

const DEFAULT_ENTITY: Omit<Entity, "id"> = {
  ...{ kind: EntityKind.Player, species: 0, faction: Faction.Tide, level: 1, name: "" },
  ...{ guildTag: "", role: "player", look: 0, helm: 0, charm: 0, title: undefined },
  ...{ weapon: 0, refine: 0, hp: 100, maxHp: 100 },
  ...{ x: 0, z: 0, vx: 0, vz: 0, flags: 0, heading: 1, action: 0 },
};

/** A game whose events come from a script, and not from a channel. */
export class ScriptedGame extends Game {
  readonly #listeners = new Set<(event: GameEvent) => void>();

  override subscribe(listener: (event: GameEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Replaces everybody. Ids count from 1, and the first is the player. */
  setEntities(...entities: Partial<Entity>[]): Entity[] {
    this.entities.clear();
    this.selfId = 1;
    this.targetId = NOBODY;
    const created = entities.map((each, at) => ({ ...DEFAULT_ENTITY, ...each, id: at + 1 }));
    for (const entity of created) this.entities.set(entity.id, entity);
    return created;
  }

  /** As one snapshot. */
  tell(...events: GameEvent[]): void {
    for (const event of [...events, { type: "frame" } as const]) {
      for (const listener of this.#listeners) listener(event);
    }
  }
}
