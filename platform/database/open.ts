import { causeOf } from "../cause.ts";
import { MIGRATION_SECONDS } from "../migrations/apply.ts";
import { checkSchema, migrate } from "../migrations/mod.ts";
import { connect, type ConnectOptions, type Database } from "./connect.ts";

export interface OpenOptions extends ConnectOptions {
  /** `migrate` (the default) brings the schema up to date; `check` only refuses a different one. */
  schema?: "migrate" | "check";
}

/** Connects for a program that is starting: fails with a one-line cause unless all is in order. */
export async function openDatabase(url: string, options: OpenOptions = {}): Promise<Database> {
  const database = connect(url, options);
  try {
    await database`select 1`.catch((cause) => {
      throw new Error(`cannot use the database at ${addressOf(database)}: ${causeOf(cause)}`, {
        cause,
      });
    });
    if (options.schema === "check") await checkSchema(database);
    else {
      const patient = connect(url, { ...options, queryTimeoutSeconds: MIGRATION_SECONDS });
      await migrate(patient).finally(() => patient.end({ timeout: 1 }));
    }
    return database;
  } catch (error) {
    await database.end({ timeout: 0 });
    throw error;
  }
}

/** Where the pool points, without its password. */
function addressOf({ options }: Database): string {
  return `${options.host[0]}:${options.port[0]}/${options.database}`;
}
