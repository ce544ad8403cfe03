import type { VNode } from "preact";
import { useHud } from "../context.ts";
import { ItemIcon } from "../items/item_card.tsx";
import { formatNumber } from "../words/language.ts";
import { pieceName } from "../words/names.ts";

export function Toasts(): VNode {
  return (
    <div class="toasts" role="status">
      {useHud().feed.toasts.entries.map(({ id, text, tone }) => (
        <p key={id} class={`toast toast-${tone}`} dir="auto">{text}</p>
      ))}
    </div>
  );
}

export function Banners(): VNode {
  return (
    <div class="banners" role="status">
      {useHud().feed.banners.entries.map(({ id, kind, above, title, below }) => (
        <div key={id} class={`banner banner-${kind}`}>
          {above && <small>{above}</small>}
          <strong>{title}</strong>
          {below && <span>{below}</span>}
        </div>
      ))}
    </div>
  );
}

export function Loot(): VNode {
  return (
    <ul class="loot" aria-live="polite">
      {useHud().feed.loot.entries.map((stack) => (
        <li key={stack.id}>
          <b>+{formatNumber(stack.count)}</b> {pieceName(stack)} <ItemIcon piece={stack} />
        </li>
      ))}
    </ul>
  );
}
