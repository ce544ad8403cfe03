/** The cookie that says who is signed in. */

import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import {
  endSession,
  findSession,
  SESSION_COOKIE,
  SESSION_SECONDS,
  type SignedIn,
  startSessions,
} from "../platform/accounts/mod.ts";
import { Refusal } from "../platform/http/mod.ts";
import { type Flash, withNext } from "../ui/mod.ts";
import type { Context } from "./context.ts";
import { redirectWithFlash } from "./flash.ts";

/** The field `account`: the id of the account that a form's page showed. A script may omit it. */
export const SHOWN_ACCOUNT = z.union([z.string(), z.number().transform(String)]).nullish();

export function sessionToken(context: Context): string | undefined {
  return getCookie(context, SESSION_COOKIE);
}

export async function readSession(context: Context): Promise<SignedIn | undefined> {
  const token = sessionToken(context);
  return token ? await findSession(context.env.database, token) : undefined;
}

/** A tab left open must not act on an account that has signed in since. */
export function refuseOtherAccount(context: Context, shownId?: string | null): void {
  const { account } = context.var.visit;
  if (account && shownId && shownId !== String(account.id)) throw new Refusal(409, "other_account");
}

/** Sends a visitor to the login, which says why and then leads back here. */
export function redirectToLogin(context: Context, reason: Flash): Response {
  const { req, var: { visit } } = context;
  return redirectWithFlash(context, withNext("/login", req.path + visit.url.search), reason);
}

/** Always a new token, so that one planted in the browser beforehand is worth nothing. */
export async function signIn(context: Context, accountId: number): Promise<void> {
  const [token] = await startSessions(context.env.database, [accountId]);
  // With its cookie replaced, nothing in this browser could end the earlier session or its game.
  const replaced = sessionToken(context);
  if (replaced) await endSession(context.env.database, replaced);
  setCookie(context, SESSION_COOKIE, token, {
    httpOnly: true,
    sameSite: "Lax",
    secure: context.var.visit.url.protocol === "https:",
    maxAge: SESSION_SECONDS,
  });
}

export async function signOut(context: Context): Promise<void> {
  const token = deleteCookie(context, SESSION_COOKIE);
  if (token) await endSession(context.env.database, token);
}
