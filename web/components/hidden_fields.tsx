import type { VNode } from "preact";
import type { SignedIn } from "../../platform/accounts/mod.ts";

/** Lets `actOnce` tell a form that was sent twice from two forms. */
export function NonceField(): VNode {
  return <input type="hidden" name="nonce" value={crypto.randomUUID()} />;
}

/** The account that the page was made for, which `refuseOtherAccount` checks. */
export function AccountField({ account }: { account: SignedIn }): VNode {
  return <input type="hidden" name="account" value={account.id} />;
}
