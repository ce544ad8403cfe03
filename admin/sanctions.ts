/** Bans and mutes that are in force, which no command may overwrite unseen. */

import type { Account } from "../platform/accounts/mod.ts";
import type { Sql } from "../platform/database/mod.ts";
import { listAccounts, lockAccount } from "../platform/operations/mod.ts";
import type { CommandContext } from "./context.ts";
import { formatDuration } from "../platform/values.ts";

type Kind = "ban" | "mute";

export interface Sanction {
  /** In ISO 8601, or "forever". */
  readonly until: string;
  readonly reason?: string;
}

export async function readSanction(
  sql: Sql,
  accountId: number,
  kind: Kind,
): Promise<Sanction | undefined> {
  const [row] = await listAccounts(sql, { id: accountId, withBots: true, limit: 1 });
  const [until, reason] = kind === "ban" ? [row?.bannedUntil, row?.banReason] : [row?.mutedUntil];
  return until ? { until, reason: reason ?? undefined } : undefined;
}

export function describeSanction(kind: Kind, { until, reason }: Sanction): string {
  const term = until === "forever" ? `permanent ${kind}` : `${kind} until ${until}`;
  return reason === undefined ? term : `${term} (${JSON.stringify(reason)})`;
}

/**
 * Asks the operator if a new term of `seconds` would end the present one sooner. No transaction may
 * wait for a person, so the one that makes the change must call `assertUnchanged`.
 */
export async function prepareToReplace(
  { database, terminal }: CommandContext,
  { id, name }: Account,
  kind: Kind,
  seconds: number,
): Promise<{ replaced?: Sanction; assertUnchanged(sql: Sql): Promise<void> }> {
  const replaced = await readSanction(database, id, kind);
  if (replaced !== undefined) {
    const endMs = replaced.until === "forever" ? Infinity : Date.parse(replaced.until);
    if (Date.now() + seconds * 1000 < endMs) {
      terminal.confirm(
        `shorten ${name}'s ${describeSanction(kind, replaced)} to ${formatDuration(seconds)}`,
      );
    }
  }
  return {
    replaced,
    async assertUnchanged(sql): Promise<void> {
      await lockAccount(sql, id);
      const present = await readSanction(sql, id, kind);
      if (present && (present.until !== replaced?.until || present.reason !== replaced.reason)) {
        throw new Error(`somebody has just given ${name} a ${describeSanction(kind, present)}`);
      }
    },
  };
}
