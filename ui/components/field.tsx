import type { VNode } from "preact";

export interface FieldProps {
  readonly name: string;
  /** Needed when a page has two fields of one name. */
  readonly id?: string;
  readonly label: string;
  readonly secret?: boolean;
  /** The words of a button that shows a secret. It appears once `enableRevealButtons` has run. */
  readonly reveal?: { readonly show: string; readonly hide: string };
  readonly autocomplete: string;
  readonly value?: string;
  readonly hint?: string;
  /** What is wrong with what was typed. It replaces the hint and draws the focus. */
  readonly problem?: string;
}

/** A required line of text with its label, tied to its hint or problem for screen readers. */
export function Field(props: FieldProps): VNode {
  const { name, id = name, problem, reveal } = props;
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
        autocorrect="off"
        spellcheck={false}
        required
        autofocus={problem !== undefined}
        aria-invalid={problem !== undefined}
        aria-describedby={note && `${id}-note`}
      />
      {reveal && (
        <button
          class="reveal"
          type="button"
          hidden
          aria-controls={id}
          data-show={reveal.show}
          data-hide={reveal.hide}
        >
          {reveal.show}
        </button>
      )}
      {note && (
        <small id={`${id}-note`} class={problem && "problem"} role={problem ? "alert" : undefined}>
          {note}
        </small>
      )}
    </div>
  );
}

/** In a browser: makes the buttons that show and hide a secret work. */
export function enableRevealButtons(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>(".field .reveal")) {
    const input = button.parentElement!.querySelector("input")!;
    const setShown = (isShown: boolean): void => {
      input.type = isShown ? "text" : "password";
      button.textContent = button.dataset[isShown ? "hide" : "show"]!;
    };
    button.hidden = false;
    button.addEventListener("click", () => setShown(input.type === "password"));
    // The field keeps the focus, and so a phone keeps its keyboard open.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    // A browser remembers what is sent from a text field, and suggests it to the next person.
    input.form?.addEventListener("submit", () => setShown(false));
  }
}
