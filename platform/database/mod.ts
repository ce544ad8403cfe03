/**
 * The handle on Postgres that every server program uses, whether the server is a real one or the
 * embedded one. Behind the embedded gate all clients share one backend, so use rows and
 * transactions only: no `SET`, roles, session advisory locks, `NOTIFY` or temporary tables.
 */

export { connect, type ConnectOptions, type Database, type Sql } from "./connect.ts";
export { ENCODING_REMEDY, holdsUnicode, requireUnicode } from "./encoding.ts";
export { isUniqueViolation, isUnreachable } from "./errors.ts";
export { type Fragment, integers } from "./fragments.ts";
export { checkConnection, openDatabase, type OpenOptions } from "./open.ts";
export { readOnly, transaction, type TransactionOptions } from "./transaction.ts";
