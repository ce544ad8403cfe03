/**
 * Reads a Postgres URL as people write it: with any character in its password, encoded or not, and
 * with parameters that were meant for other clients. No error here shows any part of the URL.
 */

/** Reads one of the `PG*` variables, which supply what a URL leaves out. */
export type Variables = (name: string) => string | undefined;

export interface DatabaseAddress {
  /** The URL in the form that the driver takes. */
  readonly url: string;
  /** The path of the server's Unix socket, unless it is reached by TCP. */
  readonly socket?: string;
  /** The certificates and the key that the URL names. */
  readonly certificates: readonly string[];
}

const HOST = String.raw`(?:\[[^\]/@]*\]|[^:/?#@,\[\]\s]*)(?::\d*)?`;
const PARAMETER = String.raw`(?:[\w.-]+=[^&#]*)?`;
/** All that follows the user and the password. */
const LOCATION = new RegExp(
  String.raw`^(?<hosts>${HOST}(?:,${HOST})*)(?:/(?<database>[^/?#@]*))?` +
    String.raw`(?:\?(?<query>${PARAMETER}(?:&${PARAMETER})*))?(?:#[^@]*)?$`,
);

const FILE_PARAMETERS = ["sslrootcert", "sslcert", "sslkey"];
/** An `@` in the value of any other parameter may as well be the end of a password. */
const TEXT_PARAMETERS = [
  ...["user", "password", "dbname", "host", "options", "application_name"],
  ...FILE_PARAMETERS,
];

/** Settings of other clients. The driver would pass them to the server, which refuses them. */
const IGNORED_PARAMETERS = [
  // Prisma
  ...["pgbouncer", "connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size"],
  // Supabase, node-postgres, Rails and JDBC
  ...["supa", "workaround", "uselibpqcompat", "pool", "reconnect", "encoding", "prepareThreshold"],
  // libpq. The driver speaks only UTF-8, and has keepalives of its own.
  ...["keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"],
  ...["tcp_user_timeout", "fallback_application_name", "sslcompression", "client_encoding"],
];

const MALFORMED = "must look like postgres://user:password@host:5432/database";
const AMBIGUOUS = "has an @ that may or may not end its password: " +
  "in the password, the database's name and the parameters, write @ as %40, / as %2F and ? as %3F";

/** Throws an error whose message goes after the name of the setting. */
export function parseDatabaseUrl(text: string, variables: Variables): DatabaseAddress {
  const { credentials, hosts, database, parameters } = splitUrl(text);
  for (const name of IGNORED_PARAMETERS) parameters.delete(name);
  if (parameters.get("gssencmode") !== "require") parameters.delete("gssencmode");
  const schema = parameters.get("schema") ?? parameters.get("currentSchema");
  for (const name of ["schema", "currentSchema"]) parameters.delete(name);
  if (schema && schema !== "public") parameters.set("search_path", schema);

  const socket = socketOf(hosts, parameters, variables);
  const tlsParameters = ["sslmode", "ssl", ...FILE_PARAMETERS];
  if (socket) {
    // As in libpq: a server never offers TLS on its socket.
    for (const name of tlsParameters) parameters.delete(name);
    parameters.set("sslmode", "disable");
  } else if (parameters.get("sslmode") === "no-verify") {
    parameters.set("sslmode", "require");
  } else if (
    !tlsParameters.some((name) => parameters.has(name)) &&
    !variables("PGSSLMODE") && !variables("PGSSL")
  ) {
    // libpq's default, on which hosts rely. The driver's own is no TLS.
    parameters.set("sslmode", "prefer");
  }
  const certificates = FILE_PARAMETERS.map((name) => parameters.get(name) ?? "")
    .filter((path) => path !== "" && path !== "system");
  const url = `postgres://${credentials}@${hosts}/${database}?${parameters}`;
  return { url, socket, certificates };
}

interface UrlParts {
  /** `user:password`, percent-encoded. */
  readonly credentials: string;
  readonly hosts: string;
  readonly database: string;
  readonly parameters: URLSearchParams;
}

/** The password ends at the first `@` that is followed by a whole, well-formed location. */
function splitUrl(text: string): UrlParts {
  const unquoted = text.trim().replace(/^(["'])(.*)\1$/, "$2");
  const rest = /^postgres(?:ql)?:\/\/(.+)$/.exec(unquoted)?.[1];
  if (rest === undefined) throw new Error(MALFORMED);
  const starts = [0, ...Array.from(rest.matchAll(/@/g), ({ index }) => index + 1)];
  const [start, ...others] = starts.filter((place) => LOCATION.test(rest.slice(place)));
  if (start === undefined) throw new Error(MALFORMED);
  const { hosts, database = "", query } = LOCATION.exec(rest.slice(start))!.groups!;
  const parameters = new URLSearchParams(query);
  const [, user, password = ""] = /^([^:]*)(?::(.*))?@$/.exec(rest.slice(0, start) || "@")!;

  const mayEndLater = others.length > 0 &&
    [...parameters].some(([name, value]) => value.includes("@") && !TEXT_PARAMETERS.includes(name));
  const mayHoldLocation = /[/?]/.test(user) || /[/?]/.test(password) && database === "";
  if (mayEndLater || mayHoldLocation) throw new Error(AMBIGUOUS);
  const ports = [...hosts.matchAll(/:(\d+)(?=,|$)/g)].map(([, port]) => Number(port));
  if (ports.some((port) => port > 65535)) throw new Error("has a port above 65535");
  const credentials = [user, password].map((part) => encodeURIComponent(decode(part))).join(":");
  return { credentials, hosts, database, parameters };
}

/** Text that is not valid percent-encoding was not encoded, and stands as it is. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A host with a slash is the folder of a Unix socket, whose name ends in the port. */
function socketOf(
  hosts: string,
  parameters: URLSearchParams,
  variables: Variables,
): string | undefined {
  const [, givenHost, givenPort] = /^(.*?)(?::(\d*))?$/.exec(hosts.split(",")[0])!;
  const host = parameters.get("host") || decode(givenHost) || variables("PGHOST");
  const port = parameters.get("port") || givenPort || variables("PGPORT") || "5432";
  return host?.includes("/")
    ? `${host.split(",")[0].replace(/\/$/, "")}/.s.PGSQL.${port}`
    : undefined;
}

/** The files that a program must be allowed to open, to connect. */
export interface DatabaseFiles {
  readonly read: readonly string[];
  readonly write: readonly string[];
}

/** None for a `DATABASE_URL` that is unset or malformed, which the program reports itself. */
export function databaseFiles(variables: Variables): DatabaseFiles {
  try {
    const { socket, certificates } = parseDatabaseUrl(variables("DATABASE_URL") ?? "", variables);
    const write = socket ? [socket] : [];
    const passwords = variables("PGPASSFILE");
    return { read: [...write, ...certificates, ...passwords ? [passwords] : []], write };
  } catch {
    return { read: [], write: [] };
  }
}
