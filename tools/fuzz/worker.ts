/** Feeds the decoders, on a thread that can be watched and ended from outside. */

import { setImmediate as nextTurn } from "node:timers/promises";
import { getHeapStatistics } from "node:v8";
import { Random } from "../../channel/sim/random.ts";
import type { Job, TargetCounts, WorkerMessage } from "./fuzz.ts";
import { mutate, type Target } from "./target.ts";
import { Progress } from "./progress.ts";

/** Twice what the costliest good input takes, which is a checkpoint with its world. */
const MAX_ALLOCATED_BYTES = 24_000_000;

/** Streams put off work, and keep their memory, until the event loop turns. */
const INPUTS_PER_TURN = 100;

const port = self as unknown as Worker;

/** Buffers count from when they are asked for, though the system gives no page until it is used. */
function allocatedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

async function feed(job: Job, place: number, target: Target): Promise<TargetCounts> {
  const progress = new Progress(job.progress);
  const { name, inputs } = job.shares[place];
  progress.begin(place, -1, new Uint8Array());
  const decoder = await target.open();
  await using _ = decoder[Symbol.asyncDispose] && decoder as AsyncDisposable;
  let accepted = 0;
  for (let index = 0; index < inputs; index++) {
    if (index % INPUTS_PER_TURN === 0) await nextTurn();
    const random = new Random([job.seed, index]);
    const input = mutate(decoder.samples, random);
    progress.begin(place, index, input);
    const beforeBytes = allocatedBytes();
    if (await decoder.feed(input, random)) accepted++;
    const bytes = allocatedBytes() - beforeBytes;
    if (bytes > MAX_ALLOCATED_BYTES) {
      throw new RangeError(`${input.length} bytes of input allocated ${bytes}`);
    }
  }
  return { name, inputs, accepted };
}

port.onmessage = async ({ data: job }: MessageEvent<Job>): Promise<void> => {
  const report = (message: WorkerMessage): void => port.postMessage(message);
  try {
    const { TARGETS } = await import(job.module);
    for (const [place, { name }] of job.shares.entries()) {
      report({ counts: await feed(job, place, TARGETS[name]) });
    }
    report({});
  } catch (error) {
    report({ cause: Deno.inspect(error) });
  }
};
