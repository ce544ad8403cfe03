import type { ParcelMove } from "./items/parcels.ts";
import type { Groups } from "./players/player.ts";
import type { Whereabouts } from "./staff/powers.ts";

/** What the services tell the simulation about a character. */
export type ServiceArrival =
  & { readonly characterId: number }
  & (
    | { readonly kind: "groups" } & Groups
    | { readonly kind: "parcel" } & ParcelMove
    | { readonly kind: "unseen"; readonly on: boolean }
    | { readonly kind: "goTo" } & Whereabouts
  );
