/** The site's cookies: who is signed in, and the message that the next page shows. */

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
import { recordSources } from "../platform/accounts/sources.ts";
import { Refusal } from "../platform/http/mod.ts";
import { type Flash, FLASH_COOKIE, flashCookie, withNext } from "../ui/mod.ts";
import type { Context } from "./context.ts";
import { markBrowser, sourcesOf } from "./sources.ts";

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

/** Always issues a new token, which prevents session fixation. */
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
  // Second, because scripts take the first cookie for the session's.
  await recordVisit(context, accountId);
}

/** Records the address and the browser of a visitor who has proved that the account is theirs. */
export async function recordVisit(context: Context, accountId: number): Promise<void> {
  const sources = sourcesOf(context, markBrowser(context));
  await recordSources(context.env.database, { accountId, sources });
}

export async function signOut(context: Context): Promise<void> {
  const token = deleteCookie(context, SESSION_COOKIE);
  if (token) await endSession(context.env.database, token);
}

export function redirectWithFlash(context: Context, location: string, flash: Flash): Response {
  context.header("set-cookie", flashCookie(flash), { append: true });
  return context.redirect(location, 303);
}

/** The waiting message, if it is one of those that this page shows. It is not given again. */
export function takeFlash(context: Context, ...shown: Flash[]): Flash | undefined {
  const flash = shown.find((one) => one === getCookie(context, FLASH_COOKIE));
  if (flash) deleteCookie(context, FLASH_COOKIE);
  return flash;
}
