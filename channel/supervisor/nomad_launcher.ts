import { causeOf } from "../../platform/cause.ts";
import type { Log } from "../../platform/log.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Launched, Launcher } from "./launcher.ts";
import type { Machine } from "./model.ts";
import type { Allocation, Job, Node, NomadApi } from "./nomad_api.ts";

export interface NomadOptions {
  readonly api: NomadApi;
  /** The parameterized job of which each channel is one dispatch. */
  readonly job: string;
  /** A zone's settings, as that job's parameters. */
  readonly metaFor: (zone: ZoneKey) => Record<string, string>;
  readonly log: Log;
  readonly nowMs?: () => number;
}

/** What Nomad last said of one channel. */
interface Placement {
  readonly jobId: string;
  readonly knownSinceMs: number;
  job?: Job;
  allocation?: Allocation;
  node?: Node;
  /** Its job must be stopped, as soon as Nomad can be told. */
  doomed?: boolean;
}

const SURVEY_EVERY_MS = 1000;
/** Nomad places a job within a second if it can place it at all. */
const PLACING_LIMIT_MS = 15_000;

/**
 * Runs each channel as a Nomad job. Rounds read the last survey of the cluster while the next is
 * made in the background, so that a Nomad that is slow or away holds up nothing but new channels.
 */
export class NomadLauncher implements Launcher {
  readonly #nowMs: () => number;
  readonly #placements = new Map<number, Placement>();
  readonly #refusals = new Map<number, string>();
  #openNodes = 0;
  /** Why the last survey failed. */
  #trouble: string | undefined;
  #surveyedMs: number | undefined;
  #surveying: Promise<void> | undefined;

  constructor(private readonly options: NomadOptions) {
    this.#nowMs = options.nowMs ?? (() => performance.now());
  }

  async start(id: number, zone: ZoneKey): Promise<Launched> {
    const { api, job, metaFor } = this.options;
    try {
      const jobId = await api.dispatch(job, String(id), { ...metaFor(zone), zone, id: String(id) });
      this.#placements.set(id, { jobId, knownSinceMs: this.#nowMs() });
    } catch (error) {
      // Reported as a death it causes a back-off. A failed round would be repeated at once.
      this.#refusals.set(id, `could not be dispatched: ${causeOf(error)}`);
    }
    // Its first heartbeat will say where it runs.
    return { id, host: "", pid: 0 };
  }

  async stop({ id }: Launched): Promise<boolean> {
    const placement = this.#placements.get(id);
    if (placement === undefined || this.#trouble !== undefined) return false;
    // Nomad would agree to stop a job on a node that it can't reach, and nothing would happen.
    if (placement.node && placement.node.Status !== "ready") return false;
    return await this.options.api.stop(placement.jobId).then(() => true, () => false);
  }

  // deno-lint-ignore require-await
  async kill({ id }: Launched): Promise<void> {
    this.#refusals.delete(id);
    const placement = this.#placements.get(id);
    if (placement) placement.doomed = true;
  }

  async ending({ id, pid }: Launched): Promise<string | undefined> {
    await this.#keepFresh();
    if (this.#refusals.has(id)) return this.#refusals.get(id);
    const { job, allocation, node, knownSinceMs = 0 } = this.#placements.get(id) ?? {};
    if (job === undefined || this.#trouble !== undefined) return undefined;
    if (allocation === undefined) {
      if (job.Stop) return "was stopped before Nomad placed it";
      const waitedMs = this.#surveyedMs! - knownSinceMs;
      return waitedMs > PLACING_LIMIT_MS ? "found no Nomad node with room" : undefined;
    }
    // A dead channel's replacement may be sent to the same dead node before Nomad has noticed.
    if (pid === 0 && node && node.Status !== "ready") {
      return `was placed on ${allocation.NodeName}, which Nomad has lost`;
    }
    // A heartbeat is more reliable than a Nomad that can't see the node.
    if (allocation.ClientStatus === "failed") return `failed on ${allocation.NodeName}`;
    return allocation.ClientStatus === "complete" ? `ended on ${allocation.NodeName}` : undefined;
  }

  isEvicted({ id }: Launched): boolean {
    return this.#placements.get(id)?.node?.Drain === true;
  }

  /** Whether a node has room is for Nomad to judge. */
  async machine(): Promise<Machine> {
    await this.#keepFresh();
    const unavailable = this.#trouble ??
      (this.#openNodes === 0 ? "no Nomad node is ready and eligible" : undefined);
    // One core is always spared, so this allows one start at a time for each node.
    return { cores: this.#openNodes + 1, busyPercent: 0, freeMb: Infinity, unavailable };
  }

  /** Only the first survey is waited for. */
  async #keepFresh(): Promise<void> {
    if (this.#nowMs() - (this.#surveyedMs ?? -Infinity) < SURVEY_EVERY_MS) return;
    this.#surveying ??= this.#survey().then(() => undefined, causeOf).then((trouble) => {
      const { log } = this.options;
      if (trouble && !this.#trouble) log.warn({ trouble }, "cannot open channels through Nomad");
      if (!trouble && this.#trouble) log.info("Nomad answers again");
      this.#trouble = trouble;
      this.#surveyedMs = this.#nowMs();
      this.#surveying = undefined;
    });
    if (this.#surveyedMs === undefined) await this.#surveying;
  }

  async #survey(): Promise<void> {
    const { api, job: parent } = this.options;
    const prefix = `${parent}/dispatch-`;
    const askedMs = this.#nowMs();
    const [jobs, allocations, nodes] = await Promise.all([
      api.jobs(parent),
      api.allocations(prefix),
      api.nodes(),
    ]);
    this.#adopt(jobs, prefix);
    const jobsById = new Map(jobs.map((job) => [job.ID, job]));
    // The newest wins: Nomad places a job again if its node died before starting it.
    allocations.sort((a, b) => a.CreateIndex - b.CreateIndex);
    const allocationsByJob = new Map(allocations.map((one) => [one.JobID, one]));
    for (const [id, placement] of this.#placements) {
      placement.job = jobsById.get(placement.jobId);
      placement.allocation = allocationsByJob.get(placement.jobId);
      placement.node = nodes.find(({ ID }) => ID === placement.allocation?.NodeID);
      // Nomad has forgotten it, unless it was dispatched while we were asking.
      if (!placement.job && placement.knownSinceMs < askedMs) this.#placements.delete(id);
    }
    this.#openNodes =
      nodes.filter(({ Status, SchedulingEligibility }) =>
        Status === "ready" && SchedulingEligibility === "eligible"
      ).length;
    for (const { doomed, job } of this.#placements.values()) {
      if (doomed && job && isLive(job)) await api.stop(job.ID);
    }
    if (jobsById.get(parent)?.Stop !== false) throw new Error(`Nomad has no job ${parent}`);
  }

  /** Only live jobs: a finished one may be from before a restore, when its id meant another. */
  #adopt(jobs: readonly Job[], prefix: string): void {
    for (const job of jobs.filter((one) => one.ID.startsWith(prefix) && isLive(one))) {
      const id = parseInt(job.ID.slice(prefix.length));
      if (id > 0 && !this.#placements.has(id)) {
        this.#placements.set(id, { jobId: job.ID, knownSinceMs: this.#nowMs() });
      }
    }
  }
}

function isLive({ Status, Stop }: Job): boolean {
  return Status !== "dead" && !Stop;
}
