import { COIN, gearOf, itemOf, type Slot } from "../content/mod.ts";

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

/** Whether a bag has room for these signed changes. `held` may list a piece more than once. */
export function fitsInBag(held: Iterable<Stack>, changes: readonly Stack[]): boolean {
  const counts = new Map<string, number>();
  const add = (stack: Stack): void => {
    counts.set(pieceKey(stack), (counts.get(pieceKey(stack)) ?? 0) + stack.count);
  };
  const slotsUsed = (): number =>
    [...counts].filter(([key, count]) => key !== COIN && count > 0).length;
  for (const stack of held) add(stack);
  const before = slotsUsed();
  changes.forEach(add);
  return slotsUsed() <= Math.max(before, BAG_SLOTS) &&
    changes.every((change) =>
      change.count < 0 || counts.get(pieceKey(change))! <= stackLimit(change.item)
    );
}

/** Whether it is a weapon better than a training one. */
export function isForgedWeapon(piece: Piece | undefined): boolean {
  const gear = piece && gearOf(piece.item);
  return gear?.slot === "weapon" && gear.tier > 0;
}

/** What the merchant pays for one. */
export function sellPrice(piece: Piece): number {
  return Math.floor((itemOf(piece.item)?.price ?? 0) * (4 + piece.refine) / 16);
}
