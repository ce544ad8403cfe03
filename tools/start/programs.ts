import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { supervisorArgs } from "../../channel/supervisor/options.ts";
import { DRAIN_LIMIT_MS } from "../../channel/supervisor/policy.ts";
import { isServing, listChannels } from "../../platform/channels/mod.ts";
import { linesOf, spawnProgram, stopChild } from "../../platform/process.ts";
import { localUrl } from "./addresses.ts";
import type { LogRelay } from "./log_relay.ts";
import type { RealmSettings } from "./options.ts";
import { Service } from "./service.ts";
import type { Storage, Token } from "./storage.ts";

/** What the realm's programs depend on. It outlives their restarts. */
export interface RealmContext {
  readonly settings: RealmSettings;
  readonly storage: Storage;
  readonly token: Token;
  readonly logs: LogRelay;
  /** Aborts when the realm is asked to stop. */
  readonly signal: AbortSignal;
}

const STOP_MS = 10_000;
const ANSWER_LIMIT_MS = 120_000;
const FIRST_CHANNEL_LIMIT_MS = 60_000;

/** Brings dist/ up to date, in a process of its own so that the bundler's memory goes with it. */
export async function runBuild(signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const child = spawnProgram("tools/build/main.ts", { args: ["--quiet"], stderr: "piped" });
  // It has nothing to save.
  const stop = (): void => void stopChild(child, 0);
  signal.addEventListener("abort", stop);
  const errors = await Array.fromAsync(linesOf(child.stderr));
  const { success } = await child.status;
  signal.removeEventListener("abort", stop);
  await child.stdin.close().catch(() => {});
  if (!success) throw new Error(errors.join(" ").replace(/^build: /, "") || "the build was killed");
}

/**
 * Starts every program, and waits until players can join. `built` is awaited only by those that
 * serve pages. Disposing of the result stops them in order: first whoever brings players in.
 */
export async function startPrograms(
  context: RealmContext,
  built: Promise<void>,
): Promise<AsyncDisposable> {
  const { settings, storage, token, logs } = context;
  const { host, port, panopticoHost, panopticoPort, bots } = settings;
  const siteUrl = localUrl(host, port);
  const env = { DATABASE_URL: storage.url, PANOPTICO_TOKEN: token.value };
  await using stack = new AsyncDisposableStack();
  const services: Service[] = [];
  const run = (name: string, folder: string, args: unknown[], stopMs = STOP_MS): void => {
    const spec = { name, entry: `${folder}/main.ts`, args: args.map(String), env, stopMs };
    services.push(stack.use(new Service(spec, logs)));
  };
  const waitFor = (isReady: () => Promise<boolean>, limitMs: number): Promise<boolean> =>
    poll(isReady, limitMs, services, context.signal);

  run("supervisor", "channel/supervisor", supervisorArgs(settings), DRAIN_LIMIT_MS + STOP_MS);
  await built;
  if (settings.panoptico) {
    run("panoptico", "panoptico", ["--host", panopticoHost, "--port", panopticoPort]);
  }
  run("web", "web", ["--host", host, "--port", port]);
  const answering = async (): Promise<boolean> =>
    await statusOf(`${siteUrl}/healthz`) === 200 &&
    (!settings.panoptico || await statusOf(localUrl(panopticoHost, panopticoPort)) !== undefined);
  if (!await waitFor(answering, ANSWER_LIMIT_MS)) {
    throw new Error(`the site or the panoptico did not answer in ${ANSWER_LIMIT_MS / 1000} s`);
  }
  if (!await waitFor(() => isJoinable(context), FIRST_CHANNEL_LIMIT_MS)) {
    logs.log.warn("no channel has opened yet; the supervisor keeps trying");
  }
  if (bots > 0) run("bots", "tools/bots", ["--resident", "--count", bots, "--url", siteUrl]);
  return stack.move();
}

/** False if time runs out. Throws if a program ends meanwhile, or the realm is asked to stop. */
async function poll(
  isReady: () => Promise<boolean>,
  limitMs: number,
  services: readonly Service[],
  signal: AbortSignal,
): Promise<boolean> {
  for (const deadline = performance.now() + limitMs; performance.now() < deadline;) {
    const failed = services.find(({ failure }) => failure !== undefined);
    if (failed) throw new Error(`${failed.spec.name} did not start (${failed.failure})`);
    if (await isReady()) return true;
    await sleep(100, undefined, { signal });
  }
  return false;
}

/** Whether the island where everybody begins has a channel, or is meant to have none. */
async function isJoinable({ settings, storage }: RealmContext): Promise<boolean> {
  if (settings.minChannels.forest === 0) return true;
  const channels = await listChannels(storage.database);
  return channels.some((row) => row.zone === "forest" && isServing(row));
}

/** Asked over a bare connection, because `fetch` would send it to any `HTTP_PROXY`. */
function statusOf(url: string): Promise<number | undefined> {
  return new Promise((resolve) => {
    const request = get(url, { agent: false, timeout: 5000 }, (response) => {
      resolve(response.resume().statusCode);
    });
    request.on("error", () => resolve(undefined)).on("timeout", () => request.destroy());
  });
}
