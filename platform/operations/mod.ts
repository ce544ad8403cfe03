/** What operators do to a realm: its switches, moderation, the audit log and backups. */

export { amendAction, type AuditEntry, listActions, recordAction } from "./audit.ts";
export { backUp, type BackupSummary } from "./backup/back_up.ts";
export { refuseWhileLive, restore, verifyBackup } from "./backup/restore.ts";
export { listScheduledBackups, scheduleBackups, type ScheduleOptions } from "./backup/schedule.ts";
export { type AccountRow, countAccounts, listAccounts, setBan, setMute } from "./moderation.ts";
export { readRealm, type Realm, setMaintenance, setSignupOpen } from "./realm.ts";
export { readServerFacts, type ServerFacts } from "./server.ts";
