/** The address and the browser that a request comes from, as bans and bars know them. */

import { getCookie, setCookie } from "hono/cookie";
import type { Source } from "../platform/accounts/sources.ts";
import { AddressList, networkOf } from "../platform/http/mod.ts";
import { randomToken } from "../platform/secrets.ts";
import type { Context } from "./context.ts";

const BROWSER_COOKIE = "ilha_browser";
/** The longest that browsers allow. */
const BROWSER_SECONDS = 400 * 24 * 60 * 60;
const BROWSER_TOKEN = { bytes: 18, shape: /^[\w-]{24}$/ };

/** A visitor with one of these is on the realm's own network, or behind a proxy that is not listed. */
const PRIVATE = new AddressList(
  "127.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16, " +
    "::1, fc00::/7, fe80::/10",
);

function browserToken(context: Context): string | undefined {
  return getCookie(context, BROWSER_COOKIE)?.match(BROWSER_TOKEN.shape)?.[0];
}

/** Gives the browser its cookie, or renews it. Logging out leaves it. */
export function markBrowser(context: Context): string {
  const token = browserToken(context) ?? randomToken(BROWSER_TOKEN.bytes);
  setCookie(context, BROWSER_COOKIE, token, {
    httpOnly: true,
    sameSite: "Lax",
    secure: context.var.visit.url.protocol === "https:",
    maxAge: BROWSER_SECONDS,
  });
  return token;
}

export function sourcesOf(context: Context, browser = browserToken(context)): Source[] {
  const { address } = context.var.visit;
  const isLocal = PRIVATE.has(address) || context.env.config.trustedProxies.has(address);
  const sources: Source[] = [{ kind: "address", value: networkOf(address), isLocal }];
  return browser ? [...sources, { kind: "browser", value: browser }] : sources;
}
