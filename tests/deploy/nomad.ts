/** Real Nomad on the test's hosts, from the shipped configuration. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { findProgram } from "../support/programs.ts";
import { until } from "../support/wait.ts";
import { type Daemon, Host } from "./host.ts";
import { DEPLOY } from "./installation.ts";
import { startUnit } from "./units.ts";

const SHIPPED = join(DEPLOY, "nomad");

export async function installNomad(): Promise<void> {
  await Host.here.sh(
    `cp "$NOMAD" /usr/local/bin/nomad.new; mv /usr/local/bin/nomad.new /usr/local/bin/nomad
    cp nomad.service /etc/systemd/system/
    install -D supervisor.conf /etc/systemd/system/ilha-supervisor.service.d/nomad.conf`,
    { cwd: SHIPPED, env: { NOMAD: findProgram("nomad")! } },
  );
}

/** `own` is the file that an operator writes for this machine. */
export function configureAgent(host: Host, role: "server" | "client", own = ""): void {
  for (const name of ["agent.hcl", `${role}.hcl`]) {
    host.write(`/etc/nomad.d/${name}`, Deno.readTextFileSync(join(SHIPPED, name)));
  }
  host.write("/etc/nomad.d/own.hcl", own);
}

export async function startAgent(host: Host): Promise<Daemon> {
  assert.match(await host.sh("ip route"), /^[\d.]+\/24 dev eth0 .*\n$/, "it has a route out");
  return startUnit(host, "nomad.service");
}

/** Nomad's own command line, with a management token. */
export class NomadOperator {
  #token = "";

  constructor(readonly address: string) {}

  run(args: string[], input?: string): Promise<string> {
    const env = { NOMAD_ADDR: this.address, NOMAD_TOKEN: this.#token, CHECKPOINT_DISABLE: "1" };
    return Host.here.run(["nomad", ...args], { env, input, cwd: SHIPPED });
  }

  // deno-lint-ignore no-explicit-any
  async get(path: string): Promise<any> {
    const headers = { "x-nomad-token": this.#token };
    return await (await fetch(`${this.address}/v1/${path}`, { headers })).json();
  }

  async bootstrap(): Promise<void> {
    await until(async () => await this.get("status/leader"), { everyMs: 500, timeoutMs: 120_000 });
    this.#token = JSON.parse(await this.run(["acl", "bootstrap", "-json"])).SecretID;
    // Until a new leader has made its key, it takes neither nodes nor variables.
    await until(async () => (await this.get("operator/keyring/keys")).length, { everyMs: 500 });
  }

  /** Sets up the secrets and the job, and gives the supervisor's token. */
  async setUp(secrets: Record<string, string>): Promise<string> {
    const variable = JSON.stringify({ Items: secrets });
    await this.run(["var", "put", "-in", "json", "nomad/jobs/ilha-channel", "-"], variable);
    await this.run(["acl", "policy", "apply", "ilha-supervisor", "supervisor.policy.hcl"]);
    await until(async () => (await this.get("node/pool/ilha")).Name, { everyMs: 500 });
    await this.run(["job", "run", "channel.nomad.hcl"]);
    const made = await this.run([
      "acl",
      "token",
      "create",
      "-policy",
      "ilha-supervisor",
      "-t",
      "{{.SecretID}}",
    ]);
    return made.trim();
  }

  async drain(node: string, ...flags: string[]): Promise<void> {
    await this.run(["node", "drain", ...flags, "-detach", "-yes", await this.#idOf(node)]);
  }

  /** Whether new channels may be placed on a node. */
  async offer(node: string, flag: "-enable" | "-disable"): Promise<void> {
    await this.run(["node", "eligibility", flag, await this.#idOf(node)]);
  }

  async #idOf(name: string): Promise<string> {
    return (await this.get("nodes")).find((node: { Name: string }) => node.Name === name).ID;
  }
}
