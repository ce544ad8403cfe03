import type { VNode } from "preact";

export interface FieldProps {
  readonly name: string;
  /** Needed when a page has two fields of one name. */
  readonly id?: string;
  readonly label: string;
  readonly secret?: boolean;
  readonly autocomplete: string;
  readonly value?: string;
  readonly hint?: string;
  /** What is wrong with what was typed. It replaces the hint and draws the focus. */
  readonly problem?: string;
}

/** A required line of text with its label, tied to its hint or problem for screen readers. */
export function Field(props: FieldProps): VNode {
  const { name, id = name, problem } = props;
  const note = problem ?? props.hint;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <input
        class="input"
        id={id}
        name={name}
        {...(props.secret ? { type: "password" } : { type: "text" })}
        value={props.value}
        autocomplete={props.autocomplete}
        autocapitalize="none"
        spellcheck={false}
        required
        autofocus={problem !== undefined}
        aria-invalid={problem !== undefined}
        aria-describedby={note && `${id}-note`}
      />
      {note && (
        <small id={`${id}-note`} class={problem && "problem"} role={problem ? "alert" : undefined}>
          {note}
        </small>
      )}
    </div>
  );
}
