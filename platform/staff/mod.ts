/** What staff do to players. The admin command, the game and the site all call `perform`. */

export { type Action, type Actor, type Outcome, perform } from "./actions.ts";
export { listSignupBars, type RelatedAccount, relatedAccounts, type SignupBar } from "./bars.ts";
export { StaffRefusal } from "./refusal.ts";
