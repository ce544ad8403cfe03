/** A machine inside the test's namespaces: the test's own, or one more on a private network. */

import { dirname } from "node:path";
import { linesOf } from "../../platform/process.ts";
import { until } from "../support/wait.ts";

export interface RunOptions {
  user?: string;
  cwd?: string;
  /** All that it gets, besides systemd's `PATH`. */
  env?: Record<string, string>;
  input?: string;
}

export interface Daemon {
  readonly log: string[];
  readonly ended: Promise<Deno.CommandStatus>;
  /** Signals it, and waits for its end. */
  stop(signal?: Deno.Signal): Promise<Deno.CommandStatus>;
}

const PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
const BRIDGE = "cluster";
/** What two machines must not share. */
const OWN_FOLDERS = "/etc/ilha /etc/nomad.d /var/lib/nomad /var/lib/caddy";

/** Its first process. A fresh /sys shows its own interfaces, and keeps Nomad from the real cgroups. */
const BOOT = `
  set -e
  hostname "$1"
  umount -l /sys
  mount -t sysfs sysfs /sys
  for folder in ${OWN_FOLDERS}; do mkdir -p $folder; mount -t tmpfs -o mode=755 tmpfs $folder; done
  ip link set lo up
  echo up
  while :; do sleep 3600; done`;

export class Host {
  /** The test's own machine. */
  static readonly here: Host = new Host("here", "127.0.0.1");

  private constructor(readonly name: string, readonly address: string, private pid?: number) {}

  /** Gives the test's own machine a network, /24, that leads nowhere else. */
  static async makeNetwork(address: string): Promise<void> {
    await Host.here.sh(`ip link add name ${BRIDGE} type bridge
      ip address add ${address}/24 dev ${BRIDGE}
      ip link set ${BRIDGE} up`);
  }

  static async boot(name: string, address: string): Promise<Host> {
    const spaces = ["--net", "--mount", "--uts", "--pid", "--mount-proc", "--fork"];
    const parent = new Deno.Command("unshare", {
      args: [...spaces, "sh", "-c", BOOT, "sh", name],
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    if ((await linesOf(parent.stdout).next()).value !== "up") {
      throw new Error(`${name} did not boot: ${await new Response(parent.stderr).text()}`);
    }
    const pid = Number(await Deno.readTextFile(`/proc/${parent.pid}/task/${parent.pid}/children`));
    const host = new Host(name, address, pid);
    await Host.here.sh(`ip link add name ${name} type veth peer name eth0 netns ${pid}
      ip link set ${name} master ${BRIDGE} up`);
    await host.sh(`ip address add ${address}/24 dev eth0; ip link set eth0 up`);
    return host;
  }

  /** The cable goes first, so that nobody hears its connections close. */
  async cutPower(): Promise<void> {
    await Host.here.sh(`ip link set ${this.name} down`);
    Deno.kill(this.pid!, "SIGKILL");
  }

  /** Where the test finds one of its files. */
  path(path: string): string {
    return this.pid ? `/proc/${this.pid}/root${path}` : path;
  }

  write(path: string, text: string): void {
    Deno.mkdirSync(this.path(dirname(path)), { recursive: true });
    Deno.writeTextFileSync(this.path(path), text);
  }

  sh(script: string, options?: RunOptions): Promise<string> {
    return this.run(["sh", "-ec", script], options);
  }

  /** Gives its standard output, or fails with both. */
  async run(argv: string[], options: RunOptions = {}): Promise<string> {
    const child = this.#spawn(argv, options);
    if (options.input !== undefined) await new Response(options.input).body!.pipeTo(child.stdin);
    const { success, stdout, stderr } = await child.output();
    const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
    if (!success) throw new Error(`${argv.join(" ")} failed on ${this.name}:\n${output}${errors}`);
    return output;
  }

  /** `ILHA_TEST_LOG=1` shows what it prints. */
  start(argv: string[], options: RunOptions = {}): Daemon {
    const child = this.#spawn(argv, options);
    const log: string[] = [];
    [child.stdout, child.stderr].forEach(async (stream) => {
      for await (const line of linesOf(stream)) {
        log.push(line);
        if (Deno.env.get("ILHA_TEST_LOG")) console.log(`[${this.name}] ${line}`);
      }
    });
    const stop = async (signal: Deno.Signal = "SIGTERM"): Promise<Deno.CommandStatus> => {
      // nsenter forks to enter a pid namespace, and passes on no signal.
      const children = `/proc/${child.pid}/task/${child.pid}/children`;
      const pid = this.pid ? await until(() => Number(Deno.readTextFileSync(children))) : child.pid;
      Deno.kill(pid, signal);
      return await child.status;
    };
    return { log, ended: child.status, stop };
  }

  #spawn(argv: string[], { user, cwd = "/", env, input }: RunOptions): Deno.ChildProcess {
    const [program, ...args] = [
      ...this.pid ? ["nsenter", "-t", String(this.pid), "-n", "-m", "-u", "-p"] : [],
      ...user ? ["setpriv", `--reuid=${user}`, `--regid=${user}`, "--clear-groups", "--nnp"] : [],
      ...["env", "-C", cwd, ...argv],
    ];
    return new Deno.Command(program, {
      args,
      clearEnv: true,
      env: { PATH, ...env },
      stdin: input === undefined ? "null" : "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  }
}
