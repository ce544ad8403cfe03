import type { Piece, Stack } from "../../../shared/rules/mod.ts";
import type { Spot, Terrain, ZoneKey } from "../../../shared/terrain/types.ts";
import type { Entity, Game } from "../../net/mod.ts";
import type { Picked } from "../../render/types.ts";

/** Why a step is not what the goal's title says. */
export type Note =
  | { readonly kind: "bagFull" | "bossAway" }
  /** `ferryLevel`: the ferry to that island needs a higher level. */
  | { readonly kind: "sail" | "ferryLevel"; readonly zone: ZoneKey }
  | { readonly kind: "canForge"; readonly piece: Piece }
  | { readonly kind: "lacks"; readonly piece: Piece; readonly missing: Stack };

/** The click that a player would make next. */
export type Step =
  & { readonly note?: Note }
  & (
    | { readonly verb: "go" | "talk" | "attack" | "chop" | "mine" | "loot"; readonly click: Picked }
    | { readonly verb: "bag"; readonly click?: undefined }
  );

/** What a step is worked out from. */
export interface Situation {
  readonly game: Game;
  readonly self: Entity;
  readonly terrain: Terrain;
  /** The nodes and drops that the server found no way to. */
  readonly unreachable: readonly Spot[];
}
