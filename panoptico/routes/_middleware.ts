import type { Next } from "hono";
import { deleteCookie, getCookie } from "hono/cookie";
import { bearerToken, protect, refuseCrossSite } from "../../platform/http/mod.ts";
import type { Context } from "../context.ts";
import { PASS_COOKIE, type Verdict } from "../door.ts";
import { turnAway } from "./login.tsx";

export async function guard(context: Context, next: Next): Promise<void> {
  refuseCrossSite(context.req.raw, context.env.visitor.url);
  await next();
  protect(context.res.headers);
}

/** All that the sign-in form needs, and so all that is served without the token. */
export async function serveStyles(context: Context, next: Next): Promise<Response | void> {
  const isStyle = /\.(css|svg)$/.test(context.req.path);
  return isStyle && context.env.assets.respond(context.req.raw) || await next();
}

function judge(context: Context): Verdict {
  const { door, visitor } = context.env;
  const token = bearerToken(context.req.raw);
  if (token !== undefined) return door.tryToken(token, visitor.address);
  const pass = getCookie(context, PASS_COOKIE);
  if (pass === undefined) return "wrong";
  const verdict = door.tryPass(pass, visitor.address);
  // Or a page left open while the token was changed would go on using up its owner's attempts.
  if (verdict === "wrong") deleteCookie(context, PASS_COOKIE);
  return verdict;
}

export async function requireToken(context: Context, next: Next): Promise<Response | void> {
  const verdict = judge(context);
  return verdict === "right" ? await next() : turnAway(context, verdict);
}
