export type Invariant = "walls" | "numbers" | "items" | "leases" | "views";

/** Something that must always hold does not. */
export class Violation extends Error {
  constructor(readonly invariant: Invariant, detail: string) {
    super(`${invariant}: ${detail}`);
  }
}
