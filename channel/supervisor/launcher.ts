import type { ChannelRow } from "../../platform/channels/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Machine } from "./model.ts";

/** Enough to find a channel again, whichever supervisor launched it. */
export type Launched = Pick<ChannelRow, "id" | "host" | "pid">;

/** Where channels run. The supervisor starts and stops them only through this. */
export interface Launcher {
  /** Starts the channel whose row is `id`, without waiting for it to open. */
  start(id: number, zone: ZoneKey): Promise<Launched>;
  /** Asks it to move its players, save and stop. False if this launcher can't control it. */
  stop(channel: Launched): Promise<boolean>;
  /** Kills it, if this launcher can. */
  kill(channel: Launched): Promise<void>;
  /** How it ended, such as "exited with code 1". Undefined if it runs, or that is unknown. */
  ending(channel: Launched): Promise<string | undefined>;
  /** Whether its machine is being drained, so that it should retire while there is time. */
  isEvicted?(channel: Launched): boolean;
  /** The load on the machine where the next channel would run. */
  machine(): Promise<Machine>;
}
