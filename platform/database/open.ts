import { causeOf } from "../cause.ts";
import { MIGRATION_SECONDS } from "../migrations/apply.ts";
import { checkSchema, migrate } from "../migrations/mod.ts";
import { connect, type ConnectOptions, type Database } from "./connect.ts";
import { requireUnicode } from "./encoding.ts";
import { codeOf } from "./errors.ts";

export interface OpenOptions extends ConnectOptions {
  /**
   * `migrate` (the default) brings the schema up to date. `check` only refuses a different one, and
   * accepts any encoding, so that a realm can be backed up and moved.
   */
  schema?: "migrate" | "check";
}

/** What to change in the URL, by the error's code and message. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^28P01 |^08P01 .*authentication failed/, "if the password has a %, write it as %25"],
  [/^42704 |^08P01 unsupported startup parameter/, "remove it from DATABASE_URL"],
  [/^(UNABLE_TO_\w+|\w*SELF_SIGNED\w+) /, "name its certificate authority with sslrootcert=FILE"],
  [/^28000 .*, SSL encryption/, "if the server wants no TLS, add sslmode=disable"],
];

/** Connects for a program that is starting: fails with a one-line cause unless all is in order. */
export async function openDatabase(url: string, options: OpenOptions = {}): Promise<Database> {
  const database = connect(url, options);
  try {
    await checkConnection(database);
    if (options.schema === "check") {
      await checkSchema(database);
    } else {
      await requireUnicode(database);
      const migrator = connect(url, { ...options, queryTimeoutSeconds: MIGRATION_SECONDS });
      await migrate(migrator).finally(() => migrator.end({ timeout: 1 }));
    }
    return database;
  } catch (error) {
    await database.end({ timeout: 0 });
    throw error;
  }
}

/** Fails with where the pool points, why it can't be used and, if that is known, what to change. */
export async function checkConnection(database: Database): Promise<void> {
  try {
    await database`select 1`;
  } catch (cause) {
    const { host, port, path, database: name } = database.options;
    const place = path || `${host[0]}:${port[0]}/${name}`;
    const advice = ADVICE.find(([pattern]) => pattern.test(`${codeOf(cause)} ${causeOf(cause)}`));
    const reason = advice ? `${causeOf(cause)} (${advice[1]})` : causeOf(cause);
    throw new Error(`cannot use the database at ${place}: ${reason}`, { cause });
  }
}
