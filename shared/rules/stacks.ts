import { COIN, itemOf, type Slot } from "../content/mod.ts";

/** Items have no identity: two with the same key and refinement are the same. */
export interface Piece {
  readonly item: string;
  readonly refine: number;
}

export interface Stack extends Piece {
  readonly count: number;
}

/** What is worn stays in the bag, and takes its slot there. */
export type Equipment = Partial<Record<Slot, Piece>>;

/** Each different piece takes one slot. Coins take none. */
export const BAG_SLOTS = 36;
/** The most that one request may buy, sell or discard. */
export const MAX_TRADE_COUNT = 999;

export function stackLimit(item: string): number {
  return item === COIN ? 2_000_000_000 : 9999;
}

/** The same for equal pieces, as a key for maps. */
export function pieceKey(piece: Piece): string {
  return piece.refine === 0 ? piece.item : `${piece.item}+${piece.refine}`;
}

export function samePiece(a: Piece | undefined, b: Piece): boolean {
  return a?.item === b.item && a.refine === b.refine;
}

/** Unrefined stacks, from counts by item key. */
export function stacksOf(counts: Readonly<Record<string, number>>): Stack[] {
  return Object.entries(counts).map(([item, count]) => ({ item, refine: 0, count }));
}

/** What the merchant pays for one. */
export function sellPrice(piece: Piece): number {
  return Math.floor((itemOf(piece.item)?.price ?? 0) * (4 + piece.refine) / 16);
}
