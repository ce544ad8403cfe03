import type { ChatScope, NoticeCode } from "../../shared/protocol/mod.ts";
import type { GroupKind, Role } from "../../shared/rules/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";

export interface Line {
  readonly kind: "line";
  readonly scope: ChatScope;
  readonly from: string;
  /** Empty, except in a whisper. */
  readonly to: string;
  readonly text: string;
  /** The speaker's, if they are staff. */
  readonly role?: Role;
  /** The request had no id, so its sender may know only the first release's messages. */
  readonly bare?: boolean;
}

/** An expedition, and the island from which it sets out. */
export interface Voyage {
  readonly zone: ZoneKey;
  readonly tier: number;
  readonly daily: boolean;
}

export type EventBody =
  | Line
  /** A whisper, returned to its sender. */
  | Omit<Line, "kind"> & { readonly kind: "undelivered" }
  | { readonly kind: "notice"; readonly code: NoticeCode; readonly name: string }
  /** The sender has set out. It is for the other members of the party. */
  | Voyage & { readonly kind: "called"; readonly name: string; readonly channel: number }
  /** Something in the recipients' profiles has changed. Triggers send it. */
  | { readonly kind: "changed" }
  /** Goods or a letter were sent to the recipient. The functions that move parcels send it. */
  | { readonly kind: "parcels" };

export type Address =
  | { readonly to: "realm" }
  /** The sender's, as it is when the event is stored. */
  | { readonly to: GroupKind }
  | { readonly to: "characters"; readonly ids: readonly number[] }
  /**
   * The sender, and the player with the best of these keys, whose name becomes the body's `to`.
   * That player's channel must confirm the event, or it returns as `undelivered`.
   */
  | { readonly to: "name"; readonly nameKeys: readonly string[] };

export interface Draft {
  /** Unique, so that a draft may be sent again when its answer was lost. */
  readonly key: string;
  readonly senderId: number;
  readonly address: Address;
  readonly body: EventBody;
  /** False for an event that is only kept. */
  readonly live: boolean;
  readonly keepSeconds: number;
}

/** Why a draft has no recipient. */
export type Misaddress = "no_group" | "no_such_name" | "offline";

export interface RealmEvent {
  readonly id: number;
  readonly senderId: number | null;
  /** Those on the channel that fetched it. Null for everybody. */
  readonly recipients: readonly number[] | null;
  /** The recipient who has yet to confirm it. */
  readonly awaitedId: number | null;
  readonly body: EventBody;
}
