import type { ZoneKey } from "../../shared/terrain/types.ts";

/** What the map is showing. */
export interface Focus {
  readonly zone: ZoneKey;
  /** Without it, all the zone's channels at once. */
  readonly channelId?: number;
  /** The name of a player to keep in the middle. */
  readonly following?: string;
}

export interface FocusProps {
  readonly focus: Focus;
  onFocus(focus: Focus): void;
}
