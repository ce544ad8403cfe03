/** A worker that runs the crowd's real clients, so that their load can't delay the probes. */

import { GameClient, siteTickets, type TicketAnswer } from "../../../client/net/mod.ts";
import { until } from "../../../tests/support/wait.ts";
import { percentile } from "../figures.ts";

export type CrowdCommand =
  | { readonly kind: "join"; readonly siteUrl: string; readonly cookies: readonly string[] }
  /** Kills the process of a channel, and times the return of its players. */
  | { readonly kind: "kill"; readonly channel: number; readonly pid: number };

export interface CrowdReport {
  /** How many had to get in, and how many were in at the end. */
  readonly players: number;
  readonly joined: number;
  /** Until all were in at once, or the limit. */
  readonly seconds: number;
  readonly p50Seconds: number;
  /** Answers of `/api/join`, by kind. A timeout counts as a failure. */
  readonly tickets: number;
  readonly queued: number;
  readonly noChannel: number;
  readonly failures: number;
  readonly channels: number;
}

const NO_ANSWERS = { tickets: 0, queued: 0, noChannel: 0, failures: 0 };

let answers = { ...NO_ANSWERS };
let clients: GameClient[] = [];
const arrivalsMs = new Map<GameClient, number>();

function kindOf(answer: TicketAnswer | undefined): keyof typeof answers {
  if (answer === undefined) return "failures";
  if ("error" in answer) {
    return /^(no|unknown)_channel$/.test(answer.error) ? "noChannel" : "failures";
  }
  return "position" in answer ? "queued" : "tickets";
}

function startClient(siteUrl: string, cookie: string): GameClient {
  const ask = siteTickets(siteUrl, cookie);
  const client: GameClient = new GameClient({
    async tickets(channel) {
      let answer: TicketAnswer | undefined;
      try {
        return answer = await ask(channel);
      } finally {
        answers[kindOf(answer)]++;
      }
    },
    onStatus({ state }) {
      if (state === "playing") arrivalsMs.set(client, performance.now());
      else arrivalsMs.delete(client);
    },
  });
  client.run();
  return client;
}

/** Starts the command, and gives the clients that have to get in. */
function begin(command: CrowdCommand): GameClient[] {
  if (command.kind === "join") {
    return clients = command.cookies.map((cookie) => startClient(command.siteUrl, cookie));
  }
  Deno.kill(command.pid, "SIGKILL");
  return clients.filter(({ game }) => game.place?.channel === command.channel);
}

async function runCommand(command: CrowdCommand, limitMs: number): Promise<CrowdReport> {
  answers = { ...NO_ANSWERS };
  const startMs = performance.now();
  const awaited = begin(command);
  const waits = (): number[] =>
    awaited.map((client) => (arrivalsMs.get(client) ?? 0) - startMs).filter((ms) => ms > 0);
  const isOver = (): boolean => performance.now() - startMs > limitMs;
  await until(() => waits().length === awaited.length || isOver(), { timeoutMs: Infinity });
  const waitsMs = waits();
  return {
    players: awaited.length,
    joined: waitsMs.length,
    seconds: (waitsMs.length < awaited.length ? limitMs : percentile(waitsMs, 1)) / 1000,
    p50Seconds: percentile(waitsMs, 0.5) / 1000,
    ...answers,
    channels: new Set([...arrivalsMs.keys()].map(({ game }) => game.place!.channel)).size,
  };
}

addEventListener(
  "message",
  async ({ data }) => postMessage(await runCommand(data.command, data.limitMs)),
);
