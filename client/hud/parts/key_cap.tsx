import type { VNode } from "preact";
import type { Bindable } from "../../input/mod.ts";
import { useSession } from "../session.ts";
import { keyLabel } from "../words/keys.ts";

/** The key that a command is bound to. A player with no keyboard is shown none. */
export function KeyCap({ command }: { command: Bindable }): VNode | null {
  const { settings, touch } = useSession();
  return touch.value ? null : <kbd>{keyLabel(settings.current.keys[command])}</kbd>;
}
