/** Who gets which seat. Pure. */

import type { ChannelState } from "./heartbeat.ts";

/** A live channel of the right zone and version. */
export interface Candidate {
  readonly id: number;
  readonly state: ChannelState;
  readonly capacity: number;
  /** Players and unused tickets, not counting the one who asks. */
  readonly taken: number;
  /** Soon to be drained, so a last resort. */
  readonly retiring: boolean;
}

/** How many are ahead in the queue for one channel, or with a null id for any. */
export interface Waiting {
  readonly channelId: number | null;
  readonly length: number;
}

/** Up to this share of its capacity a channel is filled first, so that players meet. */
const GATHERING_SHARE = 0.8;

/** Seats those ahead in the queue, then the one who asks: on `wanted`, or else on the best. */
export function chooseSeat(
  candidates: readonly Candidate[],
  ahead: readonly Waiting[],
  wanted: number | undefined,
): { channelId: number } | { position: number } {
  const waitingFor = (id: number | null): number =>
    ahead.find((line) => line.channelId === id)?.length ?? 0;
  const seats = candidates.map((channel) => {
    const room = channel.state === "open" ? Math.max(0, channel.capacity - channel.taken) : 0;
    return { ...channel, free: room - waitingFor(channel.id) };
  });
  const spare = seats.reduce((sum, { free }) => sum + Math.max(0, free), 0) - waitingFor(null);
  const choices = seats.filter(({ id }) => id === (wanted ?? id));
  const [best] = choices.filter(({ free }) => free > 0).sort(byPreference);
  if (best !== undefined && spare > 0) return { channelId: best.id };
  const aheadForWanted = wanted === undefined ? 0 : Math.max(0, -choices[0].free);
  return { position: 1 + Math.max(0, -spare) + aheadForWanted };
}

function byPreference(a: Candidate, b: Candidate): number {
  return Number(a.retiring) - Number(b.retiring) || appeal(b) - appeal(a) || a.id - b.id;
}

/** The fullest of the comfortable channels comes first, then the emptiest of the crowded ones. */
function appeal({ taken, capacity }: Candidate): number {
  const share = taken / capacity;
  return share < GATHERING_SHARE ? share : -share;
}
