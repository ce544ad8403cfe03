/** The stacks of an offer or a letter: picking them from the bag, changing them and showing them. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { COIN } from "../../../shared/content/mod.ts";
import { isBound, pieceKey, samePiece, type Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { NumberField } from "../items/amounts.tsx";
import { ItemIcon } from "../items/item_card.tsx";
import { GlyphButton } from "../parts/buttons.tsx";
import { formatNumber, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import { noticeText } from "../words/notices.ts";
import { cardTip, SearchBar, spareStacks, StackRows, useStackFinder } from "./lists.tsx";

const WORDS = catalogue({
  en: {
    bag: "Your bag",
    empty: "You have nothing else to give. What you wear, and training gear, is not listed.",
    remove: (name: string) => `Remove ${name}`,
  },
  pt: {
    bag: "Sua bolsa",
    empty:
      "Você não tem mais nada para dar. O que está em uso e o equipamento de treino não aparecem.",
    remove: (name) => `Remover ${name}`,
  },
});

/** A stack whose count is being typed may have none. */
export type Basket = Signal<readonly Stack[]>;

export function filled(basket: Basket): Stack[] {
  return basket.value.filter(({ count }) => count > 0);
}

/** The bag, less what is in the basket. A press moves one of a row, whose count can then be typed. */
export function BagPicker({ basket, most }: { basket: Basket; most: number }): VNode {
  const { game, feed } = useHud();
  const finder = useStackFinder();
  const chosen = (stack: Stack): Stack | undefined =>
    basket.value.find((it) => samePiece(it, stack));
  const rows = spareStacks(game)
    .map((stack) => ({ ...stack, count: stack.count - (chosen(stack)?.count ?? 0) }))
    .filter(({ item, count }) => count > 0 && !isBound(item));
  const add = (stack: Stack): void => {
    const known = chosen(stack);
    const used = basket.value.filter(({ item }) => item !== COIN).length;
    if (known) {
      basket.value = basket.value.map((it) => it === known ? { ...it, count: it.count + 1 } : it);
    } else if (stack.item === COIN || used < most) {
      basket.value = [...basket.value, { ...stack, count: 1 }];
    } else feed.toast(noticeText("tooManyStacks", "", most));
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

function Line({ stack, children }: { stack: Stack; children: ComponentChildren }): VNode {
  return (
    <li class="row stack-line">
      <span {...cardTip(stack)}>
        <ItemIcon piece={stack} />
      </span>
      <span class="row-name">{pieceName(stack)}</span>
      {children}
    </li>
  );
}

/** Each with its whole name and count, so that no piece can pass for another. */
export function StackLines({ stacks }: { stacks: readonly Stack[] }): VNode {
  return (
    <ul class="stack-lines">
      {stacks.map((stack) => (
        <Line key={pieceKey(stack)} stack={stack}>
          <b>× {formatNumber(stack.count)}</b>
        </Line>
      ))}
    </ul>
  );
}

export function BasketLines({ basket }: { basket: Basket }): VNode {
  const { game } = useHud();
  const replace = (stack: Stack, ...others: Stack[]): void => {
    basket.value = basket.value.flatMap((it) => it === stack ? others : it);
  };
  return (
    <ul class="stack-lines">
      {basket.value.map((stack) => (
        <Line key={pieceKey(stack)} stack={stack}>
          <NumberField
            label={pieceName(stack)}
            value={stack.count}
            max={game.spareOf(stack)}
            onChange={(count) => replace(stack, { ...stack, count })}
          />
          <GlyphButton
            glyph="close"
            label={t(WORDS).remove(pieceName(stack))}
            onClick={() => replace(stack)}
          />
        </Line>
      ))}
    </ul>
  );
}
