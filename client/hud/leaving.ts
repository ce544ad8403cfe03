import { flashCookie, withNext } from "../../ui/mod.ts";
import type { Status } from "../net/mod.ts";
import { reloadOnce } from "../tab.ts";

const SIGNED_OUT = ["signed_out", "no_character", "other_account"];
const OUTDATED = ["wrongVersion", "wrong_version", "wrongTerrain"];

/** Some endings are mended by another page: the login form, or a newer client. */
export function leaveIfNeeded(status: Status): void {
  if (status.state !== "ended") return;
  if (SIGNED_OUT.includes(status.reason)) {
    document.cookie = flashCookie("gameEnded");
    return location.replace(withNext("/login", location.pathname + location.search));
  }
  if (OUTDATED.includes(status.reason)) reloadOnce();
}
