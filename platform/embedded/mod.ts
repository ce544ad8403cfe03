/**
 * The database of a realm that has no Postgres: PGlite in a process of its own, behind a gate that
 * speaks Postgres's protocol on loopback, so that no other program can tell the difference.
 */

export { type EmbeddedDatabase, startEmbedded } from "./launch.ts";
export { type DatabasePlace, DEFAULT_DATA_FOLDER, locateDatabase } from "./locate.ts";
