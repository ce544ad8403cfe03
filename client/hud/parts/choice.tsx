import type { VNode } from "preact";

export interface ChoiceProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly name: (option: Option) => string;
  readonly onChoose: (option: Option) => void;
}

/** A row of buttons of which one is pressed: the tabs of a window, or a setting's values. */
export function Choice<Option extends string>(props: ChoiceProps<Option>): VNode {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      {props.options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === props.value}
          onClick={() => props.onChoose(option)}
        >
          {props.name(option)}
        </button>
      ))}
    </div>
  );
}
