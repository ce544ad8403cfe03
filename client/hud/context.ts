import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import type { Terrain } from "../../shared/terrain/types.ts";
import type { Controls } from "../input/mod.ts";
import type { Game, GameClient, Request, Status } from "../net/mod.ts";
import type { View } from "../render/types.ts";
import type { Settings } from "../settings.ts";
import type { Composer } from "./chat/composer.ts";
import type { Guide } from "./quests/guide.ts";
import type { Feed } from "./state/feed.ts";
import type { Windows } from "./windows/windows.ts";

/** Everything that a part of the HUD may read or act on. */
export interface Hud {
  readonly client: GameClient;
  /** `client.game`, observed: reading a field redraws the component when the field changes. */
  readonly game: Game;
  readonly view: View;
  readonly controls: Controls;
  readonly settings: Settings;
  readonly status: Signal<Status>;
  /** The game's time at the latest drawn frame. Whatever reads it is redrawn at every frame. */
  readonly clockMs: Signal<number>;
  /** Whether the player uses fingers, and so gets a stick and round buttons. */
  readonly touch: Signal<boolean>;
  /** The island being drawn, from when enough of it is built to be shown. */
  readonly terrain: Signal<Terrain | undefined>;
  /** The request that `requestOnce` is waiting for. */
  readonly pendingRequest: Signal<Request | undefined>;
  /** How many of those have been answered. A window that shows stored things loads them again. */
  readonly requestsDone: Signal<number>;
  /** The player on another island whose channel the next ferry there is to land on. */
  readonly joining: Signal<ServerMessageOf<"player"> | undefined>;
  /** The expedition that a member of the party has just set out on. */
  readonly call: Signal<ServerMessageOf<"called"> | undefined>;
  readonly feed: Feed;
  readonly windows: Windows;
  readonly composer: Composer;
  readonly guide: Guide;
}

export const HudContext = createContext<Hud | undefined>(undefined);

export function useHud(): Hud {
  return useContext(HudContext)!;
}
