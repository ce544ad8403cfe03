import { sendCommand } from "../../platform/channels/mod.ts";
import type { Sql } from "../../platform/database/mod.ts";
import { spawnProgram, stopsWithStdin } from "../../platform/process.ts";
import { PROGRAMS } from "../../platform/release.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Launched, Launcher } from "./launcher.ts";
import { isRunning, MachineGauge } from "./machine.ts";
import type { Machine } from "./model.ts";

/** An ending is asked for within a round or two. */
const ENDINGS_KEPT = 100;

/** Runs channels as processes of this machine. They outlive a supervisor that is killed. */
export class LocalLauncher implements Launcher {
  readonly #host = Deno.hostname();
  readonly #gauge = new MachineGauge();
  readonly #children = new Set<number>();
  readonly #endings = new Map<number, string>();

  /** `argsFor` gives a zone's channels their flags. */
  constructor(
    private readonly database: Sql,
    private readonly argsFor: (zone: ZoneKey) => string[],
  ) {}

  // deno-lint-ignore require-await
  async start(id: number, zone: ZoneKey): Promise<Launched> {
    const child = spawnProgram(PROGRAMS.channel, {
      args: ["--zone", zone, "--id", String(id), ...this.argsFor(zone)],
      stopsWith: stopsWithStdin() ? "grandparent" : "nothing",
    });
    this.#children.add(id);
    child.status.then(({ signal, code }) => {
      this.#children.delete(id);
      this.#endings.set(id, signal ? `was killed by ${signal}` : `exited with code ${code}`);
      if (this.#endings.size > ENDINGS_KEPT) this.#endings.delete([...this.#endings.keys()][0]);
    });
    return { id, host: this.#host, pid: child.pid };
  }

  /** Through the database: on Windows every signal is a kill, and an adopted channel has no pipe. */
  async stop(channel: Launched): Promise<boolean> {
    if (!await this.#runsHere(channel)) return false;
    await sendCommand(this.database, channel.id, { kind: "drain" });
    return true;
  }

  async kill(channel: Launched): Promise<void> {
    if (!await this.#runsHere(channel)) return;
    try {
      Deno.kill(channel.pid, "SIGKILL");
    } catch {
      // It has just ended, or belongs to another user.
    }
  }

  async ending(channel: Launched): Promise<string | undefined> {
    if (this.#endings.has(channel.id)) return this.#endings.get(channel.id);
    return channel.host === this.#host && !await this.#runsHere(channel) ? "is gone" : undefined;
  }

  machine(): Promise<Machine> {
    return this.#gauge.read();
  }

  async #runsHere({ id, host, pid }: Launched): Promise<boolean> {
    return host === this.#host && (this.#children.has(id) || await isRunning(pid, "channel"));
  }
}
