import type { VNode } from "preact";
import { COIN } from "../../../shared/content/mod.ts";
import type { Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { Glyph } from "../icons/glyphs.tsx";
import { itemArt } from "../icons/items.ts";
import { Picture } from "../icons/picture.tsx";
import { useSession } from "../session.ts";
import { figure, say } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: { amount: "Amount", fewer: "Fewer", more: "More", most: "Max", cost: "Cost" },
  pt: { amount: "Quantidade", fewer: "Menos", more: "Mais", most: "Máx.", cost: "Custo" },
});

/** A small icon and a count. */
export function Amount({ stack }: { stack: Stack }): VNode {
  return (
    <span class="amount" title={pieceName(stack)}>
      <Picture art={itemArt(stack.item)} />
      {figure(stack.count)}
      <span class="visually-hidden">{pieceName(stack)}</span>
    </span>
  );
}

export function Coins({ count }: { count: number }): VNode {
  return <Amount stack={{ item: COIN, refine: 0, count }} />;
}

export function Purse(): VNode {
  return <Coins count={useSession().mirror.countOf({ item: COIN, refine: 0 })} />;
}

/** What something takes, beside what the player has. */
export function Cost({ cost }: { cost: readonly Stack[] }): VNode {
  const { mirror } = useSession();
  return (
    <ul class="cost" aria-label={say(WORDS).cost}>
      {cost.map((stack) => (
        <li key={stack.item} class={mirror.affords([stack]) ? "met" : "lacking"}>
          <Picture art={itemArt(stack.item)} />
          <span>{pieceName(stack)}</span>
          <b>{figure(mirror.countOf(stack))} / {figure(stack.count)}</b>
        </li>
      ))}
    </ul>
  );
}

export interface StepperProps {
  readonly value: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** A whole number from 1 to `max`. */
export function Stepper({ value, max, onChange }: StepperProps): VNode {
  const words = say(WORDS);
  const set = (wanted: number): void =>
    onChange(Math.max(1, Math.min(max, Math.floor(wanted) || 1)));
  return (
    <div class="stepper">
      <button type="button" class="button" aria-label={words.fewer} onClick={() => set(value - 1)}>
        <Glyph name="minus" />
      </button>
      <input
        class="input"
        inputMode="numeric"
        aria-label={words.amount}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => currentTarget.value && set(Number(currentTarget.value))}
        onBlur={({ currentTarget }) => currentTarget.value = String(value)}
      />
      <button type="button" class="button" aria-label={words.more} onClick={() => set(value + 1)}>
        <Glyph name="plus" />
      </button>
      <button type="button" class="button" onClick={() => set(max)}>{words.most}</button>
    </div>
  );
}
