import { deleteCookie } from "hono/cookie";
import type { Context } from "../context.ts";
import { PASS_COOKIE } from "../door.ts";

export const handlers = {
  POST(context: Context): Response {
    deleteCookie(context, PASS_COOKIE);
    return context.redirect("/", 303);
  },
};
