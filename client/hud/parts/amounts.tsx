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

/** A whole number up to `max`. The field always shows `value`, and is empty for 0. */
export function Stepper({ value, max, onChange }: StepperProps): VNode {
  const words = say(WORDS);
  const step = (by: number): void => onChange(Math.max(1, Math.min(max, value + by)));
  const type = (field: HTMLInputElement): void => {
    const typed = Math.min(max, Number(field.value.normalize("NFKC").replace(/\D/g, "")));
    // Set here, because typing that leaves the value as it was draws nothing again.
    field.value = String(typed || "");
    onChange(typed);
  };
  return (
    <div class="stepper" data-repeatable>
      <button type="button" class="button" aria-label={words.fewer} onClick={() => step(-1)}>
        <Glyph name="minus" />
      </button>
      <input
        class="input"
        inputMode="numeric"
        aria-label={words.amount}
        value={value || ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget)}
      />
      <button type="button" class="button" aria-label={words.more} onClick={() => step(1)}>
        <Glyph name="plus" />
      </button>
      <button type="button" class="button" onClick={() => onChange(max)}>{words.most}</button>
    </div>
  );
}
