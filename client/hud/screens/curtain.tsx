import type { ComponentChildren, VNode } from "preact";
import { Logo } from "../../../ui/mod.ts";

/** Covers the whole page, when there is no world to show. */
export function Curtain({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="curtain">
      <Logo />
      {children}
    </div>
  );
}
