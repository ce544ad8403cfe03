import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COIN } from "../../../shared/content/mod.ts";
import type { Stack } from "../../../shared/rules/mod.ts";
import { catalogue } from "../../../ui/mod.ts";
import { useHud } from "../context.ts";
import { Glyph, Icon } from "../icons/icon.tsx";
import { itemArt } from "../icons/items.ts";
import { Button } from "../parts/buttons.tsx";
import { formatNumber, t } from "../words/language.ts";
import { pieceName } from "../words/names.ts";
import { readAmount } from "./typed_amount.ts";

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
  /** Each new object brings the field into view and, unless by touch, gives it the focus. */
  readonly calledBy?: object;
  /** Gets 0 while what is typed is refused. */
  readonly onChange: (value: number) => void;
}

interface NumberFieldProps extends Omit<StepperProps, "onChange"> {
  readonly label: string;
  /** By default, 1. */
  readonly min?: number;
  /** While what is typed is refused it gets nothing, and `value` must be 0. */
  readonly onChange: (value?: number) => void;
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Keeps what is typed until `value` is changed from outside, and says why if it is refused. */
export function NumberField(props: NumberFieldProps): VNode {
  const { label, value, min = 1, max, calledBy, onChange } = props;
  const { touch } = useHud();
  const field = useRef<HTMLInputElement>(null);
  const typed = useSignal<{ text: string; amount?: number }>();
  const kept = (typed.value?.amount ?? 0) === value ? typed.value : undefined;
  const type = (text: string): void => {
    const { amount } = readAmount(text, min, max);
    typed.value = { text, amount };
    onChange(amount);
  };
  const retried = kept && kept.amount === undefined ? readAmount(kept.text, min, max) : {};
  // A higher `max` may allow what was refused.
  useLayoutEffect(() => {
    if (retried.amount !== undefined) type(kept!.text);
  }, [retried.amount]);
  useLayoutEffect(() => {
    if (!calledBy) return;
    reveal(field.current);
    if (!touch.peek()) field.current!.focus();
  }, [calledBy]);
  return (
    <>
      <input
        ref={field}
        class="input"
        inputMode="numeric"
        aria-label={label}
        aria-invalid={retried.refusal !== undefined}
        placeholder="0"
        autocomplete="off"
        value={kept?.text ?? (value || "")}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {retried.refusal && (
        <small class="amount-refusal" role="alert" ref={reveal}>{retried.refusal}</small>
      )}
    </>
  );
}

export function MaxButton({ max, onChange }: Pick<StepperProps, "max" | "onChange">): VNode {
  return <Button onClick={() => onChange(max)}>{t(WORDS).most}</Button>;
}

export function Stepper(props: StepperProps): VNode {
  const { value, max, onChange } = props;
  const words = t(WORDS);
  const step = (by: number): void => onChange(Math.min(max, Math.max(1, value + by)));
  return (
    <div class="stepper" data-repeatable>
      <Button aria-label={words.fewer} onClick={() => step(-1)}>
        <Glyph name="minus" />
      </Button>
      <NumberField {...props} label={words.amount} onChange={(typed = 0) => onChange(typed)} />
      <Button aria-label={words.more} onClick={() => step(1)}>
        <Glyph name="plus" />
      </Button>
      <MaxButton max={max} onChange={onChange} />
    </div>
  );
}
