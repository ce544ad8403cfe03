/** How often a visitor may try things. Each leaves room for a hundred people behind one address. */

import {
  type Account,
  findAccount,
  nameKey,
  refundAttempt,
  spendAttempt,
  type Throttle,
} from "../platform/accounts/mod.ts";
import { networkOf } from "../platform/http/mod.ts";
import type { Context } from "./context.ts";

export const SIGNUPS_PER_ADDRESS = { attempts: 300, windowSeconds: 60 * 60 };

const FAILURE_WINDOW_SECONDS = 15 * 60;
/** The tight limit is on a name from one address, so that one stranger can't lock its owner out. */
export const FAILURES = { perNameAndAddress: 10, perName: 100, perAddress: 300 };
/**
 * Counts every attempt, right or wrong, so that one address can't monopolise the hashing thread.
 */
export const PASSWORDS_PER_ADDRESS = { attempts: 1000, windowSeconds: FAILURE_WINDOW_SECONDS };
export const RECOVERIES_PER_ADDRESS = { attempts: 20, windowSeconds: FAILURE_WINDOW_SECONDS };
/** Only codes that never existed count. */
export const UNKNOWN_INVITES_PER_ADDRESS = { attempts: 100, windowSeconds: FAILURE_WINDOW_SECONDS };

function perAddress(context: Context, action: string, limit: Omit<Throttle, "key">): Throttle[] {
  const { address } = context.var.visit;
  if (context.env.config.exemptAddresses.has(address)) return [];
  return [{ key: `${action} from ${networkOf(address)}`, ...limit }];
}

export function signupThrottles(context: Context): Throttle[] {
  return perAddress(context, "signup", SIGNUPS_PER_ADDRESS);
}

export function inviteThrottles(context: Context): Throttle[] {
  return perAddress(context, "invite", UNKNOWN_INVITES_PER_ADDRESS);
}

/** A code can't be guessed, so no limit by name lets a stranger keep its owner out. */
export function recoveryThrottles(context: Context): Throttle[] {
  return perAddress(context, "recovery", RECOVERIES_PER_ADDRESS);
}

function passwordThrottles(context: Context, name: string, account?: Account): Throttle[] {
  // Guesses count against one password, so that a new one lifts the lockout from every address.
  const target = account?.passwordHash ? `${account.id} ${account.passwordHash}` : nameKey(name);
  const windowSeconds = FAILURE_WINDOW_SECONDS;
  const network = networkOf(context.var.visit.address);
  return [
    ...perAddress(context, "password", { attempts: FAILURES.perAddress, windowSeconds }),
    {
      key: `password at ${network} of ${target}`,
      attempts: FAILURES.perNameAndAddress,
      windowSeconds,
    },
    { key: `password of ${target}`, attempts: FAILURES.perName, windowSeconds },
  ];
}

export type PasswordAttempt =
  | { readonly outcome: "right"; readonly account: Account }
  | { readonly outcome: "wrong" }
  | { readonly outcome: "throttled"; readonly waitSeconds: number };

/** The one way to try a password, on any page. Only wrong ones count as failures. */
export async function tryPassword(
  context: Context,
  name: string,
  password: string,
): Promise<PasswordAttempt> {
  const { database, hasher } = context.env;
  const account = await findAccount(database, name);
  const throttles = passwordThrottles(context, name, account);
  const all = [...throttles, ...perAddress(context, "hashing", PASSWORDS_PER_ADDRESS)];
  const waitSeconds = await spendAttempt(database, all);
  if (waitSeconds > 0) {
    context.header("retry-after", String(waitSeconds));
    return { outcome: "throttled", waitSeconds };
  }
  // A password that could not be tried costs nothing.
  let refunds = all;
  try {
    const isRight = await hasher.verify(password, account?.passwordHash ?? null);
    refunds = isRight ? throttles : [];
    return account && isRight ? { outcome: "right", account } : { outcome: "wrong" };
  } finally {
    await refundAttempt(database, refunds);
  }
}
