/** The parts that the site's forms share. */

import type { VNode } from "preact";
import type { SignedIn } from "../../platform/accounts/mod.ts";
import { type Flash, Notice } from "../../ui/mod.ts";
import type { Visit } from "../context.ts";

/** Lets `actOnce` tell a form that was sent twice from two forms. */
export function NonceField(): VNode {
  return <input type="hidden" name="nonce" value={crypto.randomUUID()} />;
}

/** The account that the page was made for, which `refuseOtherAccount` checks. */
export function AccountField({ account }: { account: SignedIn }): VNode {
  return <input type="hidden" name="account" value={account.id} />;
}

export function LogoutForm({ visit, look }: { visit: Visit; look?: string }): VNode | undefined {
  return visit.account && (
    <form method="post" action="/logout">
      <AccountField account={visit.account} />
      <button class={look} type="submit">{visit.text.nav.logout}</button>
    </form>
  );
}

const SUCCESSES: readonly Flash[] = [
  "passwordChanged",
  "accountDeleted",
  "signedOutEverywhere",
  "done",
  "reportClosed",
  "announced",
];

export function FlashNotice({ visit, flash }: { visit: Visit; flash?: Flash }): VNode | null {
  if (!flash) return null;
  const isSuccess = SUCCESSES.includes(flash);
  return (
    <div class={isSuccess ? "after-submit" : undefined}>
      <Notice tone={isSuccess ? "good" : "warn"}>{visit.text.flashes[flash]}</Notice>
    </div>
  );
}
