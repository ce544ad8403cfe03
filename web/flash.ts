import { deleteCookie, getCookie } from "hono/cookie";
import { type Flash, FLASH_COOKIE, flashCookie } from "../ui/mod.ts";
import type { Context } from "./context.ts";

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
