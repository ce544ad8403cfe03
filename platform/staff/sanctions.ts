/** Bans and mutes that are in force, which nobody may shorten unseen. */

import { MAX_SANCTION_SECONDS } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";
import { listAccounts } from "../operations/moderation.ts";
import type { Named } from "../social/groups.ts";
import { formatDuration } from "../values.ts";
import { StaffRefusal } from "./refusal.ts";

export type SanctionKind = "ban" | "mute";

export interface Sanction {
  /** In ISO 8601, or "forever". */
  readonly until: string;
  readonly reason?: string;
}

export interface SanctionRequest {
  readonly kind: SanctionKind;
  /** By default, for good. */
  readonly seconds?: number;
  /** By default, that of the one it replaces. */
  readonly reason?: string;
  /** Lets it replace a longer one: any, or only the one that a refusal with this message named. */
  readonly shorten?: boolean | string;
}

export async function readSanction(
  sql: Sql,
  accountId: number,
  kind: SanctionKind,
): Promise<Sanction | undefined> {
  const [row] = await listAccounts(sql, { id: accountId, withBots: true, limit: 1 });
  const [until, reason] = kind === "ban"
    ? [row?.bannedUntil, row?.banReason]
    : [row?.mutedUntil, row?.muteReason];
  return until ? { until, reason: reason ?? undefined } : undefined;
}

export function describeSanction(kind: SanctionKind, { until, reason }: Sanction): string {
  const term = until === "forever" ? `permanent ${kind}` : `${kind} until ${until}`;
  return reason === undefined ? term : `${term} (${JSON.stringify(reason)})`;
}

/** Gives the sanction that a new one replaces. Throws if that would end later, unless `shorten`. */
export async function sanctionToReplace(
  sql: Sql,
  { id, name }: Named,
  { kind, seconds = Infinity, shorten }: SanctionRequest,
): Promise<Sanction | undefined> {
  if (seconds !== Infinity && !(seconds >= 1 && seconds <= MAX_SANCTION_SECONDS)) {
    throw new StaffRefusal(
      "badAmount",
      `a ${kind} lasts from 1s to ${formatDuration(MAX_SANCTION_SECONDS)}`,
    );
  }
  const present = await readSanction(sql, id, kind);
  if (present === undefined || shorten === true) return present;
  const endMs = present.until === "forever" ? Infinity : Date.parse(present.until);
  if (Date.now() + seconds * 1000 >= endMs) return present;
  const deed = `shorten ${name}'s ${describeSanction(kind, present)} to ${formatDuration(seconds)}`;
  if (shorten === deed) return present;
  throw new StaffRefusal("wouldShorten", deed, name);
}
