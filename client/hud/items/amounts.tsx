import type { VNode } from "preact";
import { COIN } from "../../../shared/content/mod.ts";
import type { Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph, Icon } from "../icons/icon.tsx";
import { itemArt } from "../icons/items.ts";
import { Button } from "../parts/buttons.tsx";
import { formatNumber, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

const WORDS = catalogue({
  en: { amount: "Amount", fewer: "Fewer", more: "More", most: "Max", cost: "Cost" },
  pt: { amount: "Quantidade", fewer: "Menos", more: "Mais", most: "Máx.", cost: "Custo" },
});

/** A small icon and a count. */
export function Amount({ stack }: { stack: Stack }): VNode {
  return (
    <span class="amount" title={pieceName(stack)}>
      <Icon art={itemArt(stack.item)} />
      {formatNumber(stack.count)}
      <span class="visually-hidden">{pieceName(stack)}</span>
    </span>
  );
}

export function Coins({ count }: { count: number }): VNode {
  return <Amount stack={{ item: COIN, refine: 0, count }} />;
}

export function CoinBalance(): VNode {
  return <Coins count={useHud().game.countOf({ item: COIN, refine: 0 })} />;
}

/** Each material that is needed, beside how much of it the player has. */
export function Cost({ cost }: { cost: readonly Stack[] }): VNode {
  const { game } = useHud();
  return (
    <ul class="cost" aria-label={t(WORDS).cost}>
      {cost.map((stack) => (
        <li key={stack.item}>
          <Icon art={itemArt(stack.item)} />
          <span>{pieceName(stack)}</span>
          <b class={game.affords([stack]) ? "better" : "worse"}>
            {formatNumber(game.countOf(stack))} / {formatNumber(stack.count)}
          </b>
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
export function NumberField(
  { label, value, max, onChange }: StepperProps & { label: string },
): VNode {
  const type = (field: HTMLInputElement): void => {
    const typed = Math.min(max, Number(field.value.normalize("NFKC").replace(/\D/g, "")));
    // Set directly, because Preact doesn't redraw if the value is unchanged.
    field.value = String(typed || "");
    onChange(typed);
  };
  return (
    <input
      class="input"
      inputMode="numeric"
      aria-label={label}
      placeholder="0"
      autocomplete="off"
      value={value || ""}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => type(currentTarget)}
    />
  );
}

export function Stepper({ value, max, onChange }: StepperProps): VNode {
  const words = t(WORDS);
  const step = (by: number): void => onChange(Math.max(1, Math.min(max, value + by)));
  return (
    <div class="stepper" data-repeatable>
      <Button aria-label={words.fewer} onClick={() => step(-1)}>
        <Glyph name="minus" />
      </Button>
      <NumberField label={words.amount} value={value} max={max} onChange={onChange} />
      <Button aria-label={words.more} onClick={() => step(1)}>
        <Glyph name="plus" />
      </Button>
      <Button onClick={() => onChange(max)}>{words.most}</Button>
    </div>
  );
}
