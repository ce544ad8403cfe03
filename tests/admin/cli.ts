/** Runs the real admin command. */

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../admin/main.ts", import.meta.url));

export interface Ran {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export class Admin {
  readonly #flags: readonly string[];
  readonly #env: Record<string, string>;

  constructor(target: { url?: string; folder?: string; env?: Record<string, string> }) {
    this.#flags = target.folder === undefined ? [] : ["--data", target.folder];
    // A spawned caller would pass on its own setting, and the end of the input would stop the command.
    const env = { DATABASE_URL: target.url ?? "", NO_COLOR: "1", ILHA_STOP_WITH_STDIN: "0" };
    this.#env = { ...env, ...target.env };
  }

  async run(args: readonly string[], input = ""): Promise<Ran> {
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "--quiet", MAIN, ...this.#flags, ...args],
      env: this.#env,
      ...{ stdin: "piped", stdout: "piped", stderr: "piped" },
    }).spawn();
    await new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
    const { code, stdout, stderr } = await child.output();
    const decoder = new TextDecoder();
    return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
  }

  /** What a command that must succeed prints. */
  async text(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await this.run(args);
    assert.equal(code, 0, `admin ${args.join(" ")}: ${stdout}${stderr}`);
    return stdout;
  }

  async json(...args: string[]): Promise<ReturnType<typeof JSON.parse>> {
    return JSON.parse(await this.text(...args, "--json"));
  }

  /** Asserts that a command fails, with one line that gives this cause. */
  async refuses(cause: RegExp, ...args: string[]): Promise<void> {
    const { code, stderr } = await this.run(args);
    assert.equal(code, 1, `admin ${args.join(" ")} did not fail`);
    assert.match(stderr, /^admin: .*\n$/);
    assert.match(stderr, cause);
  }
}
