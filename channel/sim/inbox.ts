import type { Character } from "../../platform/characters/records.ts";
import type { Gift } from "../../platform/realm/live.ts";
import type { Rates, Stack } from "../../shared/rules/mod.ts";
import type { MessageFor } from "../requests.ts";
import type { ServiceArrival } from "./services.ts";

/** What a player may ask of the simulation. */
export type Request = MessageFor<"simulation">;

/** What an operator may order. `ticket` comes back in the outbox with the result. */
export type Order =
  & { readonly ticket: number }
  & (
    | { readonly kind: "give"; readonly characterId: number; readonly stack: Stack }
    | { readonly kind: "setLevel"; readonly characterId: number; readonly level: number }
    | { readonly kind: "unstick"; readonly characterId: number }
    | { readonly kind: "spawnBoss" }
  );

/** Everything that reaches the simulation from outside is one of these, and is plain data. */
export type Arrival =
  | { readonly kind: "join"; readonly character: Character }
  | { readonly kind: "request"; readonly characterId: number; readonly request: Request }
  /** Saves and removes a character. Unless `atOnce`, one in a fight stays for some seconds. */
  | { readonly kind: "leave"; readonly characterId: number; readonly atOnce: boolean }
  /** Removes a character without saving it: its lease is lost. */
  | { readonly kind: "evict"; readonly characterId: number }
  | { readonly kind: "committed"; readonly characterId: number; readonly sequence: number }
  | ServiceArrival
  | { readonly kind: "realm"; readonly rates: Rates; readonly gifts: readonly Gift[] }
  | { readonly kind: "day"; readonly day: number }
  /** Whether the queue of writes is full. */
  | { readonly kind: "congestion"; readonly congested: boolean }
  | Order;

export type Inbox = readonly Arrival[];
