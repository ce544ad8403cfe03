/** A message that the next page shows once. It is a cookie, because anybody can forge a link. */

export const FLASH_COOKIE = "ilha_flash";
const FLASH_SECONDS = 60;

export type Flash =
  | "passwordChanged"
  | "accountDeleted"
  | "signedOutEverywhere"
  | "loginToPlay"
  | "loginForAccount"
  | "loginForStaff"
  | "gameEnded"
  | "nothingDone"
  | "done"
  | "reportClosed"
  | "announced";

/** For `Set-Cookie` or `document.cookie`. */
export function flashCookie(flash: Flash): string {
  return `${FLASH_COOKIE}=${flash}; Path=/; Max-Age=${FLASH_SECONDS}; SameSite=Lax`;
}
