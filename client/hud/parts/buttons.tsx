import type { ComponentChildren, ComponentProps, VNode } from "preact";
import type { Command } from "../../input/mod.ts";
import { useHud } from "../context.ts";
import { Glyph, type GlyphName } from "../icons/icon.tsx";
import { keyLabel } from "../words/keys.ts";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class"> {
  readonly tone?: "primary" | "danger" | "plain";
}

export function Button({ tone = "plain", ...props }: ButtonProps): VNode {
  return <button type="button" class={`button ${tone}`} {...props} />;
}

export function GlyphButton(props: { glyph: GlyphName; label: string; onClick(): void }): VNode {
  return (
    <button
      type="button"
      class="bare"
      aria-label={props.label}
      onClick={() => props.onClick()}
    >
      <Glyph name={props.glyph} />
    </button>
  );
}

/** How many things wait for the player behind a button. */
export function Badge({ count = 0 }: { count?: number }): VNode | null {
  return count > 0 ? <b class="count-badge">{count}</b> : null;
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly class?: string;
  readonly onClick: (event: Event) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ class: classes = "", children, ...props }: CheckboxProps): VNode {
  return (
    <label class={`check ${classes}`}>
      <input type="checkbox" {...props} />
      {children}
    </label>
  );
}

/** The key that a command or window is bound to. Nothing on a touch screen. */
export function KeyCap({ command }: { command: Command }): VNode | null {
  const { settings, touch } = useHud();
  return touch.value ? null : <kbd>{keyLabel(settings.current.keys[command])}</kbd>;
}
