import type { Spot } from "../../shared/terrain/types.ts";
import type { Game, GameClient, Status } from "../net/mod.ts";
import type { Picked, View } from "../render/types.ts";

export interface Snapshot
  extends
    Pick<Game, "place" | "self" | "target" | "progress" | "equipment" | "party" | "expedition"> {
  readonly status: Status;
  readonly entities: readonly NonNullable<Game["self"]>[];
  /** Counts by `pieceKey`. */
  readonly bag: Readonly<Record<string, number>>;
  /** The step of each quest that is taken, from 0, and the keys of those that are done. */
  readonly quests: Readonly<Record<string, number>>;
  readonly questsDone: readonly string[];
  readonly yaw: number;
  /** How many of the server's frames have arrived. */
  readonly frames: number;
}

/** `ilha` in the browser's console, and in tests. It gives copies, and can change nothing. */
export interface Inspector {
  snapshot(): Snapshot;
  project(spot: Spot, aboveTiles?: number): { clientX: number; clientY: number } | undefined;
  pick(clientX: number, clientY: number): Picked | undefined;
}

export function createInspector(client: GameClient, view: View): Inspector {
  const { game } = client;
  return Object.freeze<Inspector>({
    snapshot: () =>
      structuredClone({
        status: client.status,
        place: game.place,
        self: game.self,
        target: game.target,
        progress: game.progress,
        equipment: game.equipment,
        party: game.party,
        expedition: game.expedition,
        entities: [...game.entities.values()],
        bag: Object.fromEntries([...game.bag].map(([key, { count }]) => [key, count])),
        quests: Object.fromEntries(game.journal.taken.map((it) => [it.quest.key, it.place])),
        questsDone: game.journal.done,
        yaw: view.yaw,
        frames: client.traffic.frames,
      }),
    project: ({ x, z }, aboveTiles) => view.project(x, z, aboveTiles),
    pick: (clientX, clientY) => view.pick(clientX, clientY),
  });
}
