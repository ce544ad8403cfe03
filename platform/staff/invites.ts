/** Making and revoking invitations. The audit log names one by its id, since the code is a secret. */

import { MAX_SANCTION_SECONDS } from "../../shared/rules/mod.ts";
import * as stored from "../accounts/invites.ts";
import type { Sql } from "../database/mod.ts";
import { echo } from "../text.ts";
import { formatDuration } from "../values.ts";
import { StaffRefusal } from "./refusal.ts";

export interface InviteRequest {
  /** One by default. */
  readonly uses?: number;
  /** By default it never expires. */
  readonly seconds?: number;
}

interface InviteEffect {
  readonly details: { readonly invite: number; readonly uses?: number; readonly seconds?: number };
  readonly invite: stored.Invite;
}

export async function createInvite(
  sql: Sql,
  creator: { readonly id?: number; readonly name: string },
  { uses = 1, seconds }: InviteRequest,
): Promise<InviteEffect> {
  if (!Number.isInteger(uses) || uses < 1 || uses > stored.MAX_INVITE_USES) {
    throw new StaffRefusal("badAmount", `an invitation has 1 to ${stored.MAX_INVITE_USES} uses`);
  }
  if (seconds !== undefined && !(seconds >= 1 && seconds <= MAX_SANCTION_SECONDS)) {
    const cause = `an invitation lasts from 1s to ${formatDuration(MAX_SANCTION_SECONDS)}`;
    throw new StaffRefusal("badAmount", cause);
  }
  const invite = await stored.createInvite(sql, creator, { uses, seconds });
  if (invite) return { details: { invite: invite.id, uses, seconds }, invite };
  const cause = `${stored.MAX_USABLE_INVITES} invitations are usable: revoke one first`;
  throw new StaffRefusal("limitReached", cause);
}

export async function revokeInvite(sql: Sql, code: string): Promise<InviteEffect> {
  const invite = await stored.revokeInvite(sql, code);
  if (invite) return { details: { invite: invite.id }, invite };
  throw new StaffRefusal("noSuchInvite", `there is no invitation ${JSON.stringify(echo(code))}`);
}
