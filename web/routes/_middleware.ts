/** What every request passes through, in this order. */

import type { Next } from "hono";
import { getCookie } from "hono/cookie";
import {
  identifyVisitor,
  LOOPBACK,
  networkOf,
  protect,
  Refusal,
  refuseCrossSite,
} from "../../platform/http/mod.ts";
import { chooseLanguage, LANGUAGE_COOKIE, languageCookie, languageOf } from "../../ui/mod.ts";
import type { Context } from "../context.ts";
import { readSession } from "../session.ts";
import { TEXT } from "../text/mod.ts";

/** Identifies the visitor and the language, and adds the security headers to the response. */
export async function prepareVisit(context: Context, next: Next): Promise<void> {
  const { assets, config, liveRealm, peer } = context.env;
  const visitor = identifyVisitor(context.req.raw, peer, config.trustedProxies);
  const switched = languageOf(context.req.query("lang"));
  const language = switched ??
    chooseLanguage(getCookie(context, LANGUAGE_COOKIE), context.req.header("accept-language"));
  const arrivedMs = performance.now();
  const realm = liveRealm.last;
  context.set("visit", { ...visitor, language, text: TEXT[language], assets, realm, arrivedMs });
  if (switched) context.header("set-cookie", languageCookie(switched), { append: true });
  await next();
  protect(context.res.headers);
}

/** Before the session is looked up, so that files cost the database nothing. */
export async function serveAssets(context: Context, next: Next): Promise<Response | void> {
  return context.env.assets.respond(context.req.raw) ?? await next();
}

export async function limitInFlight(context: Context, next: Next): Promise<void> {
  const { config, inFlight } = context.env;
  const { address } = context.var.visit;
  // Loopback, which the realm's own bots use, is never limited. Channels do the same.
  const isExempt = config.exemptAddresses.has(address) || LOOPBACK.has(address);
  const kind = context.req.path === "/api/join" ? "joins" : "pages";
  using slot = inFlight.enter(isExempt ? undefined : networkOf(address), kind);
  if (!slot) throw new Refusal(503, "busy");
  await next();
}

/** Also brings the realm up to date, which the files before it must not wait for. */
export async function identifyAccount(context: Context, next: Next): Promise<void> {
  const { visit } = context.var;
  refuseCrossSite(context.req.raw, visit.url);
  const [account, realm] = await Promise.all([
    readSession(context),
    context.env.liveRealm.current(),
  ]);
  context.set("visit", { ...visit, account, realm });
  await next();
}
