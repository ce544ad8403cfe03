/** The stacks of an offer or a letter: picking them from the bag, changing them and showing them. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { COIN } from "../../../shared/content/mod.ts";
import { isBound, type Piece, pieceKey, samePiece, type Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { MaxButton, NumberField } from "../items/amounts.tsx";
import { ItemIcon } from "../items/item_card.tsx";
import { GlyphButton } from "../parts/buttons.tsx";
import { formatNumber, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import { noticeText } from "../words/notices.ts";
import { cardTip, SearchBar, spareStacks, StackRows, useStackFinder } from "./lists.tsx";
import type { MarkedStack } from "./offer_changes.ts";

const WORDS = catalogue({
  en: {
    bag: "Your bag",
    empty: "You have nothing else to give. What you wear, and training gear, is not listed.",
    remove: (name: string) => `Remove ${name}`,
    was: "was",
  },
  pt: {
    bag: "Sua bolsa",
    empty:
      "Você não tem mais nada para dar. O que está em uso e o equipamento de treino não aparecem.",
    remove: (name) => `Remover ${name}`,
    was: "era",
  },
});

export interface Basket {
  /** A stack has a count of 0 while what is typed for it is refused. */
  readonly stacks: Signal<readonly Stack[]>;
  /** The row of the bag that was last pressed. */
  readonly picked: Signal<Piece | undefined>;
}

export function useBasket(stacks: readonly Stack[] = []): Basket {
  return { stacks: useSignal(stacks), picked: useSignal<Piece>() };
}

export function isCounted(stacks: readonly Stack[]): boolean {
  return stacks.every(({ count }) => count > 0);
}

/** The bag, less what is in the basket. A press moves one of a row, whose count can then be typed. */
export function BagPicker(
  { basket: { stacks, picked }, most }: { basket: Basket; most: number },
): VNode {
  const { game, feed } = useHud();
  const finder = useStackFinder();
  const chosen = (stack: Stack): Stack | undefined =>
    stacks.value.find((it) => samePiece(it, stack));
  const rows = spareStacks(game)
    .map((stack) => ({ ...stack, count: stack.count - (chosen(stack)?.count ?? 0) }))
    .filter(({ item, count }) => count > 0 && !isBound(item));
  const add = (stack: Stack): void => {
    const known = chosen(stack);
    const used = stacks.value.filter(({ item }) => item !== COIN).length;
    if (known) {
      stacks.value = stacks.value.map((it) => it === known ? { ...it, count: it.count + 1 } : it);
    } else if (stack.item === COIN || used < most) {
      stacks.value = [...stacks.value, { ...stack, count: 1 }];
    } else feed.toast(noticeText("tooManyStacks", "", most));
    picked.value = { ...stack };
  };
  return (
    <div class="list">
      <SearchBar finder={finder} />
      <StackRows
        label={t(WORDS).bag}
        rows={rows}
        finder={finder}
        empty={t(WORDS).empty}
        onChoose={add}
      />
    </div>
  );
}

function Line({ stack, children }: { stack: MarkedStack; children: ComponentChildren }): VNode {
  return (
    <li class={`row stack-line ${stack.changed ? "changed" : ""}`}>
      <span {...cardTip(stack)}>
        <ItemIcon piece={stack} />
      </span>
      <span class="row-name">{pieceName(stack)}</span>
      {children}
    </li>
  );
}

/** Each with its whole name and count, so that no piece can pass for another. */
export function StackLines({ stacks }: { stacks: readonly MarkedStack[] }): VNode {
  return (
    <ul class="stack-lines">
      {stacks.map((stack) => (
        <Line key={pieceKey(stack)} stack={stack}>
          <b>
            <span>{stack.item !== COIN && "× "}{formatNumber(stack.count)}</span>
            {stack.was && <small>{t(WORDS).was} {formatNumber(stack.was)}</small>}
          </b>
        </Line>
      ))}
    </ul>
  );
}

export function BasketLines({ basket: { stacks, picked } }: { basket: Basket }): VNode {
  const { game } = useHud();
  useEffect(() => () => void (picked.value = undefined), []);
  const line = (stack: Stack): VNode => {
    const replace = (...others: Stack[]): void => {
      stacks.value = stacks.value.flatMap((it) => samePiece(it, stack) ? others : it);
    };
    const setCount = (count = 0): void => replace({ ...stack, count });
    const max = game.spareOf(stack);
    return (
      <Line key={pieceKey(stack)} stack={stack}>
        <NumberField
          label={pieceName(stack)}
          value={stack.count}
          max={max}
          calledBy={samePiece(picked.value, stack) ? picked.value : undefined}
          onChange={setCount}
        />
        {max > 1 && <MaxButton max={max} onChange={setCount} />}
        <GlyphButton
          glyph="close"
          label={t(WORDS).remove(pieceName(stack))}
          onClick={() => replace()}
        />
      </Line>
    );
  };
  return <ul class="stack-lines basket">{stacks.value.map(line)}</ul>;
}
