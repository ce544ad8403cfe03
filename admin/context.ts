/** What every command is given: the database, the terminal, and the audit log. */

import { type Account, findAccount } from "../platform/accounts/mod.ts";
import type { Command } from "../platform/cli.ts";
import { type Database, openDatabase, type Sql, transaction } from "../platform/database/mod.ts";
import { locateDatabase } from "../platform/embedded/mod.ts";
import { recordAction } from "../platform/operations/mod.ts";
import { followPacks } from "../platform/packs/store.ts";
import { type Action, type Outcome, perform } from "../platform/staff/mod.ts";
import { Terminal } from "./terminal.ts";

export interface GlobalFlags {
  readonly data?: string;
  readonly json?: boolean;
  readonly yes?: boolean;
}

/** A ledger check or a page of a backup may queue behind a busy realm. */
export const POOL = { program: "admin", connections: 2, queryTimeoutSeconds: 120 } as const;

function operatorName(): string {
  const user = ["SUDO_USER", "USER", "USERNAME"].map((name) => Deno.env.get(name)).find(Boolean);
  return `${user ?? "unknown"}@${Deno.hostname()}`;
}

export class CommandContext {
  readonly #action: string;

  constructor(readonly database: Database, readonly terminal: Terminal, command: Command) {
    this.#action = [command.parent?.parent && command.parent.name(), command.name()]
      .filter(Boolean).join(" ");
  }

  /** Makes a change and its line of the audit log, both or neither. */
  change<T>(details: object, work: (sql: Sql, entryId: number) => Promise<T>): Promise<T> {
    return transaction(this.database, async (sql) => work(sql, await this.record(sql, details)));
  }

  record(sql: Sql, details: object): Promise<number> {
    return recordAction(sql, operatorName(), this.#action, details);
  }

  /** A staff action, which writes its own line of the audit log. */
  perform(action: Action): Promise<Outcome> {
    return perform(this.database, { operator: operatorName() }, action);
  }

  async account(name: string): Promise<Account> {
    const account = await findAccount(this.database, name);
    if (account === undefined) throw new Error(`there is no account named ${JSON.stringify(name)}`);
    return account;
  }
}

/** An action that is given a context, followed by the command's arguments and flags. */
export function withContext<Arguments extends unknown[]>(
  action: (context: CommandContext, ...given: Arguments) => Promise<void>,
): (this: Command, ...given: Arguments) => Promise<void> {
  return async function (...given): Promise<void> {
    const flags = this.optsWithGlobals<GlobalFlags>();
    await using place = await locateDatabase(flags.data);
    const database = await openDatabase(place.url, { ...POOL, schema: "check" });
    try {
      await followPacks(database);
      await action(new CommandContext(database, new Terminal(flags), this), ...given);
    } finally {
      await database.end({ timeout: 1 });
    }
  };
}
