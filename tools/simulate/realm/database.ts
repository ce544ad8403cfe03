/**
 * A real database behind a simulated network. Statements run one at a time, in an order that the
 * seed decides, and `now()` is the simulation's clock. So a run on real SQL repeats exactly.
 */

import { connect, type Database } from "../../../platform/database/mod.ts";
import { migrate } from "../../../platform/migrations/mod.ts";
import { TICK_SECONDS, ticksOf } from "../../../shared/constants.ts";
import type { FaultRandom } from "../fault_random.ts";

const START_MS = Date.UTC(2030, 0, 1, 23, 58);
/** In place of autovacuum, whose timing would change plans and the order of rows. */
const VACUUM_TICKS = ticksOf(30);
/** A statement that changes bags or parcels, where a fault does the most harm. */
const WRITES = /call_parcels|with written|expire_parcels/;
const FAULT_CHANCE = { write: 0.12, other: 0.01 };

type Query = Promise<unknown> & { readonly strings: readonly string[] };

/** One program's end of the network. */
export interface Line {
  readonly database: Database;
  /** While set, nothing comes back to the program. What it has sent still runs. */
  isPaused: boolean;
}

export class SimulatedDatabase implements AsyncDisposable {
  tick = 0;
  /** Until this tick, every statement fails. */
  awayUntil = 0;
  /** What happens next, each at its tick and when its line allows. */
  #due: { tick: number; line?: Line; happen(): void | Promise<void> }[] = [];
  #clockTick = -1;

  /** `direct` is for the simulation's own statements, between ticks. */
  private constructor(readonly direct: Database, private readonly random: FaultRandom) {}

  /** Takes an empty database. */
  static async open(url: string, random: FaultRandom): Promise<SimulatedDatabase> {
    const database = new SimulatedDatabase(
      connect(url, { connections: 1, queryTimeoutSeconds: 120 }),
      random,
    );
    const { direct } = database;
    await direct.unsafe(`
      create function public.now() returns timestamptz language sql stable
        as $$ select current_setting('simulation.now')::timestamptz $$;
      set search_path = public, pg_catalog; set synchronous_commit = off`);
    await database.setClock();
    await migrate(direct);
    for (
      const { tablename }
        of await direct`select tablename from pg_tables where schemaname = 'public'`
    ) {
      await direct`alter table ${direct(tablename)} set (autovacuum_enabled = false)`;
    }
    return database;
  }

  /** A pool whose statements wait for `advance`. */
  connect(): Line {
    const defer = (query: Query): Query => {
      const { then } = query;
      let answer: Promise<unknown> | undefined;
      // The driver sends a statement when it is awaited, and until then it may be a fragment.
      const send = (): Promise<unknown> =>
        answer ??= this.#send(
          line,
          query,
          () => new Promise((...ends) => then.call(query, ...ends)),
        );
      return Object.assign(query, {
        then: (...ends: Parameters<Query["then"]>) => send().then(...ends),
        catch: (end: () => unknown) => send().catch(end),
      });
    };
    const database = new Proxy(this.direct, {
      apply(sql, _, args): unknown {
        const made = Reflect.apply(sql, undefined, args);
        return args[0]?.raw ? defer(made) : made;
      },
      get: (sql, key) =>
        key === "unsafe"
          ? (text: string) => defer(sql.unsafe(text) as unknown as Query)
          : Reflect.get(sql, key),
    });
    const line: Line = { database, isPaused: false };
    return line;
  }

  /** Forgets the answers to a program that has ended. */
  disconnect(line: Line): void {
    line.isPaused = true;
    this.#due = this.#due.filter((event) => event.line !== line);
  }

  async advance(): Promise<void> {
    if (++this.tick % VACUUM_TICKS === 0) await this.direct.unsafe("vacuum analyze");
    // Running a statement adds its answer, which may be due at once.
    for (let place = 0; place < this.#due.length; place++) {
      const { tick, line, happen } = this.#due[place];
      if (tick > this.tick || line?.isPaused) continue;
      this.#due.splice(place--, 1);
      await happen();
    }
  }

  async setClock(): Promise<void> {
    if (this.#clockTick === this.tick) return;
    this.#clockTick = this.tick;
    const now = new Date(START_MS + this.tick * TICK_SECONDS * 1000).toISOString();
    await this.direct.unsafe(`set simulation.now = '${now}'`);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.direct.end({ timeout: 1 });
  }

  #send(line: Line, { strings }: Query, run: () => Promise<unknown>): Promise<unknown> {
    const { random } = this;
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const after = (ticks: number, happen: () => void | Promise<void>, to?: Line): void =>
      void this.#due.push({ tick: this.tick + ticks, line: to, happen });
    const cut = (): void =>
      after(
        1,
        () => reject(Object.assign(new Error("simulated"), { code: "CONNECTION_CLOSED" })),
        line,
      );
    const runAfter = (ticks: number, isAnswered: boolean): void =>
      after(ticks, async () => {
        await this.setClock();
        const settle = await run().then((rows) => () => resolve(rows), (error) => () =>
          reject(error));
        if (isAnswered) {
          after(random.chance(0.2) ? 1 : 0, settle, line);
        }
      });

    const chance = FAULT_CHANCE[WRITES.test(strings.join()) ? "write" : "other"] / 4;
    const longWait = (): number => random.between(2, ticksOf(random.pick([0.5, 2, 8])));
    if (this.tick < this.awayUntil || random.fault("lostStatements", chance)) cut();
    else if (random.fault("lostAnswers", chance)) runAfter(0, false), cut();
    else if (random.fault("lateStatements", chance)) runAfter(longWait(), false), cut();
    else runAfter(random.fault("slowStatements", chance) ? random.between(2, 30) : 0, true);
    return promise;
  }
}
