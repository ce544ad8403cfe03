export const AGED_PARTS = ["pages", "doctor", "visitors", "backup", "ledger", "scheduled"] as const;

export interface AgedOptions {
  readonly accounts: number;
  /** Ledger lines for each account. */
  readonly lines: number;
  readonly engine: "embedded" | "postgres";
  readonly parts: readonly (typeof AGED_PARTS)[number][];
  /** How many save throughout. */
  readonly players: number;
  /** How long the visitors reload. */
  readonly seconds: number;
}
