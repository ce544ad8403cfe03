/** Who can sign in: names, passwords, sessions, and limits on trying. */

export {
  type Account,
  createAccount,
  deleteAccount,
  findAccount,
  type NewAccount,
  setPassword,
} from "./accounts.ts";
export { type BotAccount, ensureBotAccounts, type WantedBot } from "./bots.ts";
export { fillNameSkeletons, isReservedName } from "./lookalikes.ts";
export {
  assertName,
  checkName,
  NAME_MAX_CHARACTERS,
  NAME_MIN_CHARACTERS,
  nameKey,
  type NameProblem,
  normaliseName,
} from "./names.ts";
export {
  checkPassword,
  HasherBusyError,
  hashPassword,
  PASSWORD_MAX_CHARACTERS,
  PASSWORD_MIN_CHARACTERS,
  PasswordHasher,
  type PasswordProblem,
} from "./passwords.ts";
export {
  deleteExpiredSessions,
  endAllSessions,
  endSession,
  findSession,
  SESSION_COOKIE,
  SESSION_SECONDS,
  type SignedIn,
  startSessions,
} from "./sessions.ts";
export {
  deleteExpiredSubmissions,
  findSubmission,
  type Submission,
  submitOnce,
} from "./submissions.ts";
export { deleteExpiredThrottles, refundAttempt, spendAttempt, type Throttle } from "./throttles.ts";
