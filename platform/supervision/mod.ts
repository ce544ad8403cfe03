/** The supervisor's rows: which one acts, and what it has decided. */

export {
  type DecisionAction,
  type DecisionRecord,
  recentDecisions,
  recordDecision,
  recordLaunch,
} from "./decisions.ts";
export {
  claimLead,
  confirmLead,
  type Leader,
  LEADER_STALE_MS,
  readLeader,
  releaseLead,
  type SupervisorIdentity,
} from "./leader.ts";
