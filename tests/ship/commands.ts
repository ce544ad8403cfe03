/** Runs shipped programs the way an operator does. */

import assert from "node:assert/strict";
import { linesOf } from "../../platform/process.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { sleep } from "../support/wait.ts";

export interface Ran {
  code: number;
  stdout: string;
  stderr: string;
}

type Words = readonly (string | number)[];
type Options = Pick<Deno.CommandOptions, "cwd" | "env">;

function commandOf([program, ...args]: Words, options: Options): Deno.Command {
  return new Deno.Command(String(program), {
    args: args.map(String),
    cwd: options.cwd,
    env: { NO_COLOR: "1", DATABASE_URL: "", PANOPTICO_TOKEN: "", ...options.env },
    ...{ stdin: "null", stdout: "piped", stderr: "piped" } as const,
  });
}

export async function run(words: Words, options: Options = {}): Promise<Ran> {
  const { code, stdout, stderr } = await commandOf(words, options).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** What a command that must succeed prints. */
export async function output(words: Words, options: Options = {}): Promise<string> {
  const { code, stdout, stderr } = await run(words, options);
  assert.equal(code, 0, `${words.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Makes this checkout's bundles, unless another test has. */
export function bundle(): Promise<string> {
  return output(task("bundle"), { cwd: ROOT });
}

export function task(...words: Words): Words {
  return [Deno.execPath(), "task", "--quiet", ...words];
}

/** A program that runs until it is stopped or disposed of. */
export class Running implements AsyncDisposable {
  readonly log: string[] = [];
  readonly process: Deno.ChildProcess;
  #isOpen = true;

  constructor(words: Words, options: Options = {}) {
    this.process = commandOf(words, options).spawn();
    Promise.all([this.process.stdout, this.process.stderr].map(async (stream) => {
      for await (const line of linesOf(stream)) this.log.push(line);
    })).finally(() => this.#isOpen = false);
  }

  /** Waits for a line, and fails at once if the program ends without it. */
  async says(text: string): Promise<void> {
    const deadline = performance.now() + 240_000;
    while (!this.log.some((line) => line.includes(text))) {
      const mayYet = this.#isOpen && performance.now() < deadline;
      assert.ok(mayYet, `it never said "${text}":\n${this.log.slice(-30).join("\n")}`);
      await sleep(50);
    }
  }

  /** Sends SIGTERM, and gives the exit code. */
  async stop(): Promise<number> {
    const timer = setTimeout(() => this.#signal("SIGKILL"), 90_000);
    this.#signal("SIGTERM");
    return (await this.process.status.finally(() => clearTimeout(timer))).code;
  }

  #signal(signal: Deno.Signal): void {
    try {
      this.process.kill(signal);
    } catch {
      // It has already ended.
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
  }
}

export interface DeadEnd extends AsyncDisposable {
  /** Sends Deno's downloads here. */
  readonly env: Record<string, string>;
  /** The first line of each request. */
  readonly requests: string[];
}

/** A proxy and a package registry that refuse everything: a machine with no internet. */
export function deadEnd(): DeadEnd {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const requests: string[] = [];
  const serving = (async () => {
    for await (using connection of listener) {
      const bytes = new Uint8Array(4096);
      await connection.read(bytes).catch(() => {});
      requests.push(new TextDecoder().decode(bytes).split("\r\n")[0]);
      const refusal = "HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n";
      await connection.write(new TextEncoder().encode(refusal)).catch(() => {});
    }
  })();
  const url = `http://127.0.0.1:${listener.addr.port}`;
  const proxies = { HTTPS_PROXY: url, ALL_PROXY: url, NO_PROXY: "127.0.0.1" };
  const lower = Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value]);
  return {
    env: { ...proxies, ...Object.fromEntries(lower), NPM_CONFIG_REGISTRY: url },
    requests,
    [Symbol.asyncDispose]: () => (listener.close(), serving),
  };
}
