import type { VNode } from "preact";
import type { Visit } from "../context.ts";
import { AccountField } from "./hidden_fields.tsx";

export function LogoutForm({ visit, look }: { visit: Visit; look?: string }): VNode | undefined {
  return visit.account && (
    <form method="post" action="/logout">
      <AccountField account={visit.account} />
      <button class={look} type="submit">{visit.text.nav.logout}</button>
    </form>
  );
}
