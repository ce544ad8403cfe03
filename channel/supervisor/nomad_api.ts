/** The little of Nomad's HTTP API that the launcher needs. */

import { z } from "zod";
import { causeOf } from "../../platform/cause.ts";

export const NOMAD_ENVIRONMENT = {
  NOMAD_ADDR: z.string({ error: "is not set" }).refine(
    (text) => /^https?:\/\/[^\s@]+$/.test(text) && URL.canParse(text),
    "must look like http://10.0.0.1:4646",
  ),
  NOMAD_TOKEN: z.string().regex(/^[\w.-]+$/, "must be the secret id of an ACL token").optional(),
  NOMAD_NAMESPACE: z.string().default("default"),
};

export type NomadSettings = z.infer<z.ZodObject<typeof NOMAD_ENVIRONMENT>>;

/** Short enough that a round which waits for it is not mistaken for an outage of the database. */
const REQUEST_LIMIT_MS = 3000;
const MAX_REASON_LENGTH = 200;

const JOBS = z.array(z.object({ ID: z.string(), Status: z.string(), Stop: z.boolean() }));
const ALLOCATIONS = z.array(z.object({
  JobID: z.string(),
  NodeID: z.string(),
  NodeName: z.string(),
  ClientStatus: z.string(),
  CreateIndex: z.number(),
}));
const NODES = z.array(z.object({
  ID: z.string(),
  Status: z.string(),
  Drain: z.boolean(),
  SchedulingEligibility: z.string(),
}));

export type Job = z.infer<typeof JOBS>[number];
export type Allocation = z.infer<typeof ALLOCATIONS>[number];
export type Node = z.infer<typeof NODES>[number];

export class NomadApi {
  constructor(private readonly settings: NomadSettings) {}

  jobs(prefix: string): Promise<Job[]> {
    return this.#ask(JOBS, "GET", "jobs", { prefix });
  }

  allocations(jobPrefix: string): Promise<Allocation[]> {
    const filter = `JobID contains ${JSON.stringify(jobPrefix)}`;
    return this.#ask(ALLOCATIONS, "GET", "allocations", { filter, task_states: "false" });
  }

  nodes(): Promise<Node[]> {
    return this.#ask(NODES, "GET", "nodes");
  }

  /** Gives the new job's id, which begins `<job>/dispatch-<label>-`. */
  async dispatch(job: string, label: string, meta: Record<string, string>): Promise<string> {
    const answer = z.object({ DispatchedJobID: z.string() });
    const body = { IdPrefixTemplate: label, Meta: meta };
    const path = `job/${encodeURIComponent(job)}/dispatch`;
    return (await this.#ask(answer, "POST", path, {}, body)).DispatchedJobID;
  }

  /** Its task gets SIGTERM, and SIGKILL after the job's `kill_timeout`. */
  async stop(job: string): Promise<void> {
    await this.#ask(z.unknown(), "DELETE", `job/${encodeURIComponent(job)}`);
  }

  async #ask<T>(
    answer: z.ZodType<T>,
    method: string,
    path: string,
    query: Record<string, string> = {},
    body?: object,
  ): Promise<T> {
    const { NOMAD_ADDR: address, NOMAD_TOKEN: token, NOMAD_NAMESPACE: namespace } = this.settings;
    const url = new URL(`/v1/${path}?${new URLSearchParams({ ...query, namespace })}`, address);
    const [status, text] = await fetch(url, {
      method,
      headers: token ? { "x-nomad-token": token } : {},
      body: body && JSON.stringify(body),
      // A redirect would carry the token elsewhere.
      redirect: "manual",
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    }).then(async (response) => [response.status, await response.text()] as const, (error) => {
      const reason = causeOf(error.cause ?? error).replace(/^.* for url \(\S+\): /, "");
      throw new Error(`Nomad at ${url.host} is unreachable: ${reason}`);
    });
    const asked = `${method} ${url.pathname}`;
    if (status !== 200) {
      const reason = causeOf(text.slice(0, MAX_REASON_LENGTH));
      throw new Error(`Nomad answered ${asked} with ${status}: ${reason}`);
    }
    try {
      return answer.parse(JSON.parse(text));
    } catch {
      throw new Error(`the answer of ${url.host} to ${asked} is not Nomad's`);
    }
  }
}
