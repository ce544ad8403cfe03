/** The staff's pages. Each request for one passes `refuseUnless` first. */

import { Refusal } from "../../../platform/http/mod.ts";
import { hasRole, type Role } from "../../../shared/rules/mod.ts";
import type { Context, Handlers } from "../../context.ts";
import { redirectToLogin } from "../../session.ts";
import { type Show, submit } from "./form.ts";
import { showPlayer, showSearch } from "./players.tsx";
import { showAnnounce, showAudit, showInvites } from "./realm.tsx";
import { showQueue, showReport } from "./reports.tsx";

export const STAFF_ROUTES: Record<string, { handlers: Handlers }> = {
  "/staff": page("moderator", showQueue),
  "/staff/reports/:id": page("moderator", showReport, { hasForms: true }),
  "/staff/players": page("moderator", showSearch),
  "/staff/players/:id": page("moderator", showPlayer, { hasForms: true }),
  "/staff/announce": page("moderator", showAnnounce, { hasForms: true }),
  "/staff/invites": page("moderator", showInvites, { hasForms: true }),
  "/staff/audit": page("owner", showAudit),
};

function page(role: Role, show: Show, { hasForms = false } = {}): { handlers: Handlers } {
  const GET: Handlers["GET"] = (context) => refuseUnless(context, role) ?? show(context);
  const POST: Handlers["POST"] = (context) => refuseUnless(context, role) ?? submit(context, show);
  return { handlers: hasForms ? { GET, POST } : { GET } };
}

/** The role is read with the session, for each request. */
function refuseUnless(context: Context, needed: Role): Response | undefined {
  const { account } = context.var.visit;
  if (!account) {
    return redirectToLogin(
      context,
      context.req.method === "POST" ? "nothingDone" : "loginForStaff",
    );
  }
  if (hasRole(account.role, needed)) return undefined;
  throw new Refusal(403, account.role === "player" ? "not_staff" : "not_owner");
}
