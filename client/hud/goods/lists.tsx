/** What the windows about goods share: a search with an order, lists of stacks, and a split view. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { COIN, itemOf, ITEMS } from "../../../shared/content/mod.ts";
import { nameMatcher } from "../../../shared/name_search.ts";
import { type Piece, pieceKey, samePiece, type Stack, worthOf } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import type { Game } from "../../net/mod.ts";
import { ItemCard, ItemRow } from "../items/item_card.tsx";
import { GlyphButton } from "../parts/buttons.tsx";
import { tip } from "../parts/tooltip.tsx";
import { formatNumber, language, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: {
    search: "Search",
    order: "Sort",
    back: "Back to the list",
    noMatch: "Nothing matches.",
    orders: { kind: "By kind", name: "By name", worth: "By worth", count: "By amount" },
  },
  pt: {
    search: "Buscar",
    order: "Ordenar",
    back: "Voltar à lista",
    noMatch: "Nada corresponde à busca.",
    orders: { kind: "Por tipo", name: "Por nome", worth: "Por valor", count: "Por quantidade" },
  },
});

export type Orders<Row> = Readonly<Record<string, (a: Row, b: Row) => number>>;

export interface Finder<Row> {
  readonly query: Signal<string>;
  readonly order: Signal<string>;
  /** The rows that match, in order. */
  find(rows: readonly Row[]): Row[];
}

/** The first of `orders` is the default. */
export function useFinder<Row>(orders: Orders<Row>, textOf: (row: Row) => string): Finder<Row> {
  const query = useSignal("");
  const order = useSignal(Object.keys(orders)[0]);
  const find = (rows: readonly Row[]): Row[] => {
    const matches = nameMatcher(query.value);
    return rows.filter((row) => matches(textOf(row))).sort(orders[order.value]);
  };
  return { query, order, find };
}

export function byKind(a: Piece, b: Piece): number {
  const place = ({ item }: Piece): number =>
    item === COIN ? ITEMS.length : ITEMS.indexOf(itemOf(item)!);
  return place(b) - place(a) || b.refine - a.refine;
}

export function byName(a: Piece, b: Piece): number {
  return pieceName(a).localeCompare(pieceName(b), language.value);
}

export function useStackFinder(): Finder<Stack> {
  return useFinder<Stack>({
    kind: byKind,
    name: byName,
    worth: (a, b) => worthOf(b) - worthOf(a),
    count: (a, b) => b.count - a.count,
  }, pieceName);
}

interface SearchBarProps {
  readonly finder: Pick<Finder<unknown>, "query" | "order">;
  /** The name of each order. By default, those of `useStackFinder`. */
  readonly orders?: Readonly<Record<string, string>>;
}

export function SearchBar({ finder: { query, order }, orders }: SearchBarProps): VNode {
  const words = t(WORDS);
  return (
    <div class="search-bar">
      <input
        class="input"
        type="search"
        placeholder={words.search}
        aria-label={words.search}
        maxLength={32}
        autocomplete="off"
        value={query.value}
        onInput={({ currentTarget }) => query.value = currentTarget.value}
      />
      <select
        class="input"
        aria-label={words.order}
        value={order.value}
        onChange={({ currentTarget }) => order.value = currentTarget.value}
      >
        {Object.entries(orders ?? words.orders).map(([key, name]) => (
          <option key={key} value={key}>{name}</option>
        ))}
      </select>
    </div>
  );
}

/** What may leave the bag: all but what is worn. */
export function spareStacks(game: Game): Stack[] {
  return [...game.bag.values()]
    .map((stack) => ({ ...stack, count: game.spareOf(stack) }))
    .filter(({ count }) => count > 0);
}

interface RowsProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly finder: Finder<Row>;
  /** Shown when there are no rows at all. */
  readonly empty: string;
  readonly children: (row: Row) => VNode;
}

export function Rows<Row>({ label, rows, finder, empty, children }: RowsProps<Row>): VNode {
  const found = finder.find(rows);
  return (
    <div class="rows" role="group" aria-label={label}>
      {found.map(children)}
      {found.length === 0 && <p class="blank">{rows.length > 0 ? t(WORDS).noMatch : empty}</p>}
    </div>
  );
}

interface StackRowsProps extends Omit<RowsProps<Stack>, "children"> {
  readonly chosen?: Piece;
  readonly onChoose: (stack: Stack) => void;
}

export function StackRows({ chosen, onChoose, ...props }: StackRowsProps): VNode {
  return (
    <Rows {...props}>
      {(stack) => (
        <ItemRow
          key={pieceKey(stack)}
          piece={stack}
          selected={samePiece(chosen, stack)}
          onSelect={() => onChoose(stack)}
        >
          <b>{formatNumber(stack.count)}</b>
        </ItemRow>
      )}
    </Rows>
  );
}

interface SplitProps {
  readonly list: ComponentChildren;
  /** The details of what is chosen. */
  readonly children: ComponentChildren;
  /** Shown while nothing is chosen. */
  readonly hint: string;
  readonly onBack: () => void;
}

/** A list beside the details of its chosen row. A narrow screen shows one of them at a time. */
export function Split({ list, children, hint, onBack }: SplitProps): VNode {
  return (
    <div class={`split paged ${children ? "chosen" : ""}`}>
      <div class="list">{list}</div>
      <div class="details">
        {children && <GlyphButton glyph="back" label={t(WORDS).back} onClick={onBack} />}
        {children || <p class="blank">{hint}</p>}
      </div>
    </div>
  );
}

/** Tooltip props that show what a piece is. */
export function cardTip(piece: Piece): ReturnType<typeof tip> {
  return tip(<ItemCard piece={piece} />);
}
