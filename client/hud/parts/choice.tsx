import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useHud } from "../context.ts";

export interface ChoiceProps<Option extends string> {
  readonly label: string;
  /** The options, in order, and the text of each. */
  readonly names: Readonly<Record<Option, string>>;
  readonly value: NoInfer<Option>;
  /** The options that have something new. */
  readonly marked?: readonly NoInfer<Option>[];
  readonly onChoose: (option: Option) => void;
}

/** A row of buttons of which one is pressed. */
export function Choice<Option extends string>(props: ChoiceProps<Option>): VNode {
  const { label, names, value, marked, onChoose } = props;
  const button = (option: Option): VNode => (
    <button
      key={option}
      type="button"
      aria-pressed={option === value}
      data-marked={marked?.includes(option) || undefined}
      onClick={() => onChoose(option)}
    >
      {names[option]}
    </button>
  );
  const options = Object.keys(names) as Option[];
  return <div class="choice" role="group" aria-label={label}>{options.map(button)}</div>;
}

interface TabsProps<Tab extends string> {
  readonly names: Readonly<Record<Tab, string>>;
  /** By default, the first. */
  readonly initial?: NoInfer<Tab>;
  readonly marked?: readonly NoInfer<Tab>[];
  readonly onChange?: () => void;
  readonly children: (tab: Tab) => ComponentChildren;
}

/** The open window's row of tabs, and below it the page of the chosen one. */
export function Tabs<Tab extends string>(props: TabsProps<Tab>): VNode {
  const tab = useSignal(props.initial ?? Object.keys(props.names)[0] as Tab);
  const label = useHud().windows.current.peek()!.label();
  const choose = (chosen: Tab): void => {
    tab.value = chosen;
    props.onChange?.();
  };
  return (
    <>
      <Choice
        label={label}
        names={props.names}
        value={tab.value}
        marked={props.marked}
        onChoose={choose}
      />
      {props.children(tab.value)}
    </>
  );
}
