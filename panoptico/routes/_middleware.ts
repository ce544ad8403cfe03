import type { Next } from "hono";
import { getCookie } from "hono/cookie";
import { bearerToken, protect, refuseCrossSite } from "../../platform/http/mod.ts";
import type { Context } from "../context.ts";
import { SESSION_COOKIE, type Verdict } from "../access.ts";
import { refuse } from "./login.tsx";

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
  const { access, visitor } = context.env;
  const token = bearerToken(context.req.raw);
  if (token !== undefined) return access.tryToken(token, visitor.address);
  return access.hasSession(getCookie(context, SESSION_COOKIE) ?? "") ? "right" : "wrong";
}

export async function requireToken(context: Context, next: Next): Promise<Response | void> {
  const verdict = judge(context);
  return verdict === "right" ? await next() : refuse(context, verdict);
}
