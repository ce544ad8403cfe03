/** A whole realm, run by the real `start` command on free ports. */

import { connect, type Database } from "../../platform/database/mod.ts";
import { locateDatabase } from "../../platform/embedded/mod.ts";
import { linesOf, spawnProgram, stopChild } from "../../platform/process.ts";
import { createTestDatabase, DEFAULT_ENGINE, type Engine } from "./database.ts";
import { createDataFolder, temporaryFolder } from "./embedded.ts";
import { freePorts } from "./ports.ts";

export interface RealmOptions {
  /** Default: Postgres, or the embedded database on a machine without one. */
  engine?: Engine;
  /** A database of the test's own, in place of a fresh one. */
  databaseUrl?: string;
  /** A data folder of the test's own, whose embedded database is used. */
  dataFolder?: string;
  bots?: number;
  /** More flags for `start`. They override the defaults below. */
  args?: string[];
  /** Leaves the supervisor's settings as they come, in place of those that suit a test. */
  defaultPolicy?: boolean;
  env?: Record<string, string>;
}

const CHANNEL_PORTS = 10;
const STOP_MS = 90_000;

/** Only the forest runs until another zone is wanted, and a busy test machine opens no channel. */
const TEST_POLICY = [
  ...["--min-channels", "desert=0,ice=0"],
  ...["--slow-seconds", "3600", "--saturated-percent", "100"],
];

/** `await using realm = await startRealm()`. It is ready to be joined. */
export async function startRealm(options: RealmOptions = {}): Promise<Realm> {
  await using owned = new AsyncDisposableStack();
  const { dataFolder, engine = dataFolder ? "embedded" : DEFAULT_ENGINE } = options;
  const embedded = !options.databaseUrl && engine === "embedded";
  const folder = dataFolder ??
    owned.use(await (embedded ? createDataFolder() : temporaryFolder())).path;
  const postgresUrl = embedded ? undefined : options.databaseUrl ??
    owned.use(await createTestDatabase({ engine: "postgres", migrated: false })).url;
  const realm = new Realm(folder, postgresUrl, options, owned.move());
  await realm.start().catch(async (error) => {
    await realm[Symbol.asyncDispose]();
    throw error;
  });
  return realm;
}

export class Realm implements AsyncDisposable {
  readonly port: number = freePorts(2 + CHANNEL_PORTS);
  readonly url = `http://127.0.0.1:${this.port}`;
  readonly panopticoUrl = `http://127.0.0.1:${this.port + 1}`;
  readonly panopticoToken: string = crypto.randomUUID();
  /** Every line that the realm has printed. `ILHA_TEST_LOG=1` shows them as they come. */
  readonly log: string[] = [];
  /** The `start` process, while it runs. */
  process: Deno.ChildProcess | undefined;
  /** An embedded database has a new address, and so a new pool, after each start. */
  databaseUrl!: string;
  database!: Database;

  constructor(
    readonly dataFolder: string,
    private readonly postgresUrl: string | undefined,
    private readonly options: RealmOptions,
    private readonly owned: AsyncDisposable,
  ) {}

  /** The lines of `log` that are log entries, parsed. */
  get entries(): Record<string, unknown>[] {
    return this.log.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
  }

  async start(): Promise<void> {
    const { bots = 0, args = [], defaultPolicy, env } = this.options;
    const channelPorts = `${this.port + 2}-${this.port + 1 + CHANNEL_PORTS}`;
    const child = this.process = spawnProgram("tools/start/main.ts", {
      args: [
        ...["--port", String(this.port), "--channel-ports", channelPorts],
        ...["--data", this.dataFolder, "--bots", String(bots), "--log-format", "json"],
        ...defaultPolicy ? [] : TEST_POLICY,
        ...args,
      ],
      env: { DATABASE_URL: this.postgresUrl ?? "", PANOPTICO_TOKEN: this.panopticoToken, ...env },
      stdout: "piped",
      stderr: "piped",
    });
    const ready = Promise.withResolvers<void>();
    Promise.all([child.stdout, child.stderr].map(async (stream) => {
      for await (const line of linesOf(stream)) {
        this.log.push(line);
        if (Deno.env.get("ILHA_TEST_LOG")) console.log(line);
        if (line.includes("Ilha is ready")) ready.resolve();
      }
    })).then(() => ready.reject(new Error(`the realm ended:\n${this.log.slice(-30).join("\n")}`)));
    await ready.promise;
    if (this.postgresUrl && this.databaseUrl) return;
    await this.database?.end({ timeout: 0 });
    this.databaseUrl = this.postgresUrl ?? (await locateDatabase(this.dataFolder)).url;
    this.database = connect(this.databaseUrl, { queryTimeoutSeconds: 60 });
  }

  /** Asks it to stop, and waits. Gives the exit code. */
  async stop(): Promise<number | undefined> {
    const child = this.process;
    this.process = undefined;
    if (!child) return undefined;
    return (await stopChild(child, STOP_MS)).code;
  }

  /** Stops, and starts again on the same ports and data. */
  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.database?.end({ timeout: 1 });
    await this.stop();
    await this.owned[Symbol.asyncDispose]();
  }
}
