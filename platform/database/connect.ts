import { clearImmediate, clearTimeout, setImmediate, setTimeout } from "node:timers";
import postgres from "postgres";
import { causeOf } from "../cause.ts";
import { type DatabaseAddress, parseDatabaseUrl } from "./url.ts";

/** A pool of connections. Query it as a tagged template; close it with `end()`. */
export type Database = postgres.Sql;

/** Something to query: a `Database`, or the handle of an open transaction. */
export type Sql = postgres.ISql;

export interface ConnectOptions {
  /** Shown in `pg_stat_activity`. */
  program?: string;
  /** The most connections to hold. Default 4. */
  connections?: number;
  /** The longest that one statement may take, waiting for a connection included. Default 15. */
  queryTimeoutSeconds?: number;
}

const INT8_OID = 20;
const CONNECT_TIMEOUT_SECONDS = 10;
const RECONNECT_SECONDS = 0.5;

/** The driver calls these as methods, which the global ones of Deno 2.5 (Deno Deploy's) refuse. */
const TIMERS = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  now: (): number => performance.now(),
};

/**
 * Makes a pool, which connects when it is first used and again after any outage. Result columns
 * arrive in camelCase, and `bigint` columns as numbers. Every query settles within its time limit.
 */
export function connect(url: string, options: ConnectOptions = {}): Database {
  const queryTimeoutSeconds = options.queryTimeoutSeconds ?? 15;
  const address = addressOf(url);
  return postgres(address.url, {
    path: address.socket,
    max: options.connections ?? 4,
    // Named statements would collide in the one backend that the embedded gate shares.
    prepare: false,
    // A pooler in transaction mode loses the answers to pipelined statements.
    max_pipeline: 1,
    fetch_types: false,
    connect_timeout: CONNECT_TIMEOUT_SECONDS,
    queue_timeout: queryTimeoutSeconds,
    query_timeout: queryTimeoutSeconds,
    cancel_timeout: 2,
    backoff: () => RECONNECT_SECONDS,
    connection: { application_name: `ilha-${options.program ?? "tool"}` },
    transform: { column: { from: postgres.toCamel, to: postgres.fromCamel } },
    types: { int8: { to: INT8_OID, from: [INT8_OID], serialize: String, parse: parseInt8 } },
    ...{ timers: TIMERS },
    onnotice: () => {},
  }) as unknown as Database;
}

/** Fails at once, and by name, on a file that the driver would be unable to open. */
function addressOf(url: string): DatabaseAddress {
  let address: DatabaseAddress;
  try {
    address = parseDatabaseUrl(url, (name) => Deno.env.get(name));
  } catch (error) {
    throw new Error(`the database's URL ${causeOf(error)}`);
  }
  const { socket, certificates } = address;
  for (const path of socket ? [socket] : certificates) {
    if (Deno.permissions.querySync({ name: "read", path }).state !== "granted") {
      throw new Error(
        `this program may not open ${path}, which DATABASE_URL names: ` +
          "give it a TCP address, and name a certificate authority in DENO_CERT",
      );
    }
  }
  for (const path of certificates) {
    try {
      Deno.readFileSync(path);
    } catch (cause) {
      throw new Error(`cannot read ${path}, which DATABASE_URL names: ${causeOf(cause)}`, {
        cause,
      });
    }
  }
  return address;
}

function parseInt8(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} does not fit a number exactly`);
  return value;
}
