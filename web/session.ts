/** The cookie that says who is signed in. */

import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import {
  endSession,
  findSession,
  SESSION_COOKIE,
  SESSION_SECONDS,
  type SignedIn,
  startSessions,
} from "../platform/accounts/mod.ts";
import type { Context } from "./context.ts";

export async function readSession(context: Context): Promise<SignedIn | undefined> {
  const token = getCookie(context, SESSION_COOKIE);
  return token ? await findSession(context.env.database, token) : undefined;
}

/** Always a new token, so that one planted in the browser beforehand is worth nothing. */
export async function signIn(context: Context, accountId: number): Promise<void> {
  const [token] = await startSessions(context.env.database, [accountId]);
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
