import { deleteCookie, getCookie } from "hono/cookie";
import type { Context } from "../context.ts";
import { SESSION_COOKIE } from "../access.ts";

export const handlers = {
  POST(context: Context): Response {
    context.env.access.closeSession(getCookie(context, SESSION_COOKIE) ?? "");
    deleteCookie(context, SESSION_COOKIE);
    return context.redirect("/", 303);
  },
};
