import type { Status } from "../net/mod.ts";

const OUTDATED = ["wrongVersion", "wrong_version", "wrongTerrain"];

/**
 * Some endings are mended by another page: the login form, or a newer client. The history entry
 * remembers a reload, because it outlives one and needs no permission to store.
 */
export function leaveIfNeeded(status: Status): void {
  if (status.state === "playing") history.replaceState(null, "");
  if (status.state !== "ended") return;
  if (status.reason === "signed_out") return location.replace("/login");
  if (!OUTDATED.includes(status.reason) || history.state?.reloaded) return;
  history.replaceState({ reloaded: true }, "");
  location.reload();
}
