/** What operators do to a realm: its switches, moderation, the audit log and backups. */

export { readRealm, type Realm, setMaintenance, setSignupOpen } from "./realm.ts";
