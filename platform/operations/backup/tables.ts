/** What a backup holds. A test checks that every table of the schema is named in this file. */

export interface KeptTable {
  readonly name: string;
  /** An integer expression, by ranges of which the table is read. */
  readonly key: string;
  /** How many values of the key go into one page. */
  readonly span: number;
  /** Its rows never change, so those up to a known key need no snapshot. */
  readonly appendOnly?: boolean;
  /** Columns that mean nothing without the processes that were running. */
  readonly omit?: readonly string[];
}

/** In an order that satisfies the foreign keys. */
export const KEPT_TABLES: readonly KeptTable[] = [
  { name: "realm", key: "only_row::integer", span: 1 },
  { name: "realm_logo", key: "only_row::integer", span: 1 },
  { name: "content_files", key: "id", span: 8 },
  { name: "accounts", key: "id", span: 1000 },
  { name: "sessions", key: "account_id", span: 1000 },
  {
    name: "characters",
    key: "id",
    span: 1000,
    omit: ["channel_id", "epoch", "wanted", "revision", "session_hash"],
  },
  { name: "holdings", key: "character_id", span: 250 },
  { name: "ignores", key: "character_id", span: 250 },
  { name: "friendships", key: "character_id", span: 100 },
  { name: "groups", key: "id", span: 1000 },
  { name: "group_members", key: "character_id", span: 1000 },
  { name: "invitations", key: "to_id", span: 250 },
  { name: "charters", key: "character_id", span: 1000 },
  { name: "parcels", key: "owner_id", span: 100 },
  { name: "letters", key: "id", span: 1000 },
  { name: "orders", key: "id", span: 2500 },
  { name: "prices", key: "id", span: 2500 },
  { name: "guild_takings", key: "character_id", span: 2500 },
  { name: "seasons", key: "number", span: 1000 },
  { name: "scores", key: "character_id", span: 100 },
  { name: "guild_standings", key: "season", span: 25 },
  { name: "titles", key: "character_id", span: 1000 },
  { name: "scheduled_events", key: "id", span: 1000 },
  { name: "gifts", key: "id", span: 1000 },
  { name: "account_sources", key: "account_id", span: 250 },
  { name: "signup_bars", key: "id", span: 250 },
  { name: "signup_invites", key: "id", span: 1000 },
  { name: "invite_uses", key: "account_id", span: 1000 },
  { name: "reports", key: "id", span: 100 },
  { name: "audit_log", key: "id", span: 1000 },
  { name: "ledger", key: "id", span: 2500, appendOnly: true },
];

/** Emptied by a restore: they last a day at most, or a trigger fills them again. */
export const CLEARED_TABLES: readonly string[] = [
  "item_totals",
  "offers",
  "parcel_calls",
  "tickets",
  "join_queue",
  "seekers",
  "channel_commands",
  "realm_events",
  "throttles",
  "submissions",
  "webhook_posts",
];

/** About the installation rather than the realm, so a restore leaves them alone. */
export const UNTOUCHED_TABLES: readonly string[] = [
  "schema_migrations",
  "channels",
  "ticket_counts",
  "supervisor",
  "supervisor_decisions",
];
