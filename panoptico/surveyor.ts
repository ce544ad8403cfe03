import { listChannels, queueLengths } from "../platform/channels/mod.ts";
import { itemTotals } from "../platform/characters/mod.ts";
import { PeriodicTask } from "../platform/periodic_task.ts";
import { type Database, readOnly } from "../platform/database/mod.ts";
import type { Log } from "../platform/log.ts";
import { readRealm } from "../platform/operations/mod.ts";
import { LEADER_STALE_MS, readLeader, recentDecisions } from "../platform/supervision/mod.ts";
import { Roll } from "./roll.ts";
import { type Sample, SAMPLES_KEPT, type Survey, totalsOf } from "./state.ts";

/** As often as channels write their heartbeats. */
const INTERVAL_MS = 1000;
const TIMEOUT_SECONDS = 5;
const DECISIONS_SHOWN = 50;

/** The panoptico's only use of the database, in a transaction where Postgres refuses writes. */
function survey(database: Database, roll: Roll): Promise<Survey> {
  return readOnly(database, async (sql): Promise<Survey> => {
    const [rows, queues, decisions, leader, realm, items] = await Promise.all([
      listChannels(sql),
      queueLengths(sql),
      recentDecisions(sql, DECISIONS_SHOWN),
      readLeader(sql),
      readRealm(sql),
      itemTotals(sql),
    ]);
    const surveyedAtMs = Date.now();
    return {
      databaseUp: true,
      surveyedAtMs,
      supervisorUp: leader !== undefined && leader.silentMs < LEADER_STALE_MS,
      realm,
      channels: roll.call(rows, decisions, surveyedAtMs),
      queues,
      decisions: decisions.map(({ decidedAt, ...rest }) => ({
        ...rest,
        decidedAtMs: decidedAt.getTime(),
      })),
      items,
    };
  }, { timeoutSeconds: TIMEOUT_SECONDS });
}

/** Reads the database once a second, however many are watching, and remembers the totals. */
export class Surveyor implements AsyncDisposable {
  #latest: Survey;
  readonly #history: Sample[] = [];
  readonly #task: PeriodicTask;

  static async start(database: Database, log: Log): Promise<Surveyor> {
    const roll = new Roll();
    const read = (): Promise<Survey> => survey(database, roll);
    return new Surveyor(await read(), read, log);
  }

  private constructor(first: Survey, read: () => Promise<Survey>, log: Log) {
    this.#latest = first;
    this.#task = new PeriodicTask("survey", log, INTERVAL_MS, async () => {
      try {
        this.#record(await read());
      } catch (error) {
        this.#record({ ...this.#latest, databaseUp: false });
        throw error;
      }
      return INTERVAL_MS;
    });
    this.#task.runWithin(INTERVAL_MS);
  }

  get latest(): Survey {
    return this.#latest;
  }

  /** Oldest first. */
  get history(): readonly Sample[] {
    return this.#history;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#task.stop();
  }

  #record(latest: Survey): void {
    this.#latest = latest;
    this.#history.push({ atMs: Date.now(), ...latest.databaseUp && totalsOf(latest) });
    if (this.#history.length > SAMPLES_KEPT) this.#history.shift();
  }
}
