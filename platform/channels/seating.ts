/** Decides which channel each request joins, or its place in the queue. It does no I/O. */

import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { BUILT_IN_ZONES } from "../../shared/content/zones.ts";
import type { ChannelState } from "./heartbeat.ts";

export interface SeatRequest {
  readonly characterId: number;
  /** By default, the best channel of the character's zone. */
  readonly channel?: number;
  /** The protocol that the client speaks. By default, this program's. */
  readonly version?: number;
  /** False for a client that knows nothing of packs, and so can't draw their islands. */
  readonly packs?: boolean;
}

export type JoinRefusal =
  | "no_character"
  | "banned"
  | "maintenance"
  /** The zone has no live channel at the moment. Asking again may work. */
  | "no_channel"
  /** The channel asked for is gone or is closing. */
  | "unknown_channel"
  /** The channel asked for is on another island. */
  | "wrong_zone"
  | "wrong_version";

/** A live channel of the right zone and version. */
export interface Candidate {
  readonly id: number;
  readonly state: ChannelState;
  readonly capacity: number;
  /** Players and unused tickets. */
  readonly taken: number;
  /** It will be drained soon, so it is chosen last. */
  readonly retiring: boolean;
}

/** How many are ahead in the queue for one channel, or with a null id for any. */
export interface Waiting {
  readonly channelId: number | null;
  readonly length: number;
}

interface LiveChannel extends Candidate {
  readonly zone: string;
  readonly version: number;
  readonly url: string | null;
  readonly port: number;
  readonly content: string;
  /** How many tickets it has ever been given. */
  readonly issued: number;
}

interface Requester {
  readonly id: number;
  readonly zone: string;
  readonly banned: boolean;
  /** The channel that still holds the character's lease. */
  readonly holder: number | null;
  /** Its holder is gone, and never made the final save. */
  readonly unsaved: boolean;
  /** It was playing moments ago, so a channel may be starting in place of its holder. */
  readonly savedLately: boolean;
  /** The channel of its unexpired ticket. */
  readonly ticketFor: number | null;
  /** The other members of its party, each with the channel of its ticket or else its lease. */
  readonly party: readonly { readonly id: number; readonly channelId: number | null }[];
}

/** One snapshot of the database, for a batch of requests. */
export interface SeatingSnapshot {
  readonly maintenance: boolean;
  readonly requesters: readonly Requester[];
  readonly channels: readonly LiveChannel[];
  /** First to last: everybody who asked lately, and the requesters who have a place. */
  readonly queue: readonly { id: number; zone: string; channelId: number | null }[];
}

type Decision =
  | { readonly channel: LiveChannel; readonly unsaved: boolean }
  | { readonly position: number }
  | { readonly error: JoinRefusal };

export interface Plan {
  /** By character. */
  readonly decisions: Map<number, Decision>;
  /**
   * In order, who is to get a ticket for the channel `seat`, or else a place in the queue. One who
   * has not asked yet only has the seat `held`, for as long as a ticket lasts.
   */
  readonly entries: { id: number; zone: string; wanted?: number; seat?: number; held?: true }[];
  /** By channel: the highest `issued` at which it is sure not to be overfilled. */
  readonly ceilings: Record<number, number>;
}

/** Up to this share of its capacity a channel is filled first, so that players meet. */
const FILL_FIRST_SHARE = 0.8;

/** Decides requests of different characters: in the queue's order, and then in their own. */
export function planSeats(snapshot: SeatingSnapshot, requests: readonly SeatRequest[]): Plan {
  const requesters = new Map(snapshot.requesters.map((requester) => [requester.id, requester]));
  const undecided = new Map(requests.map((request) => [request.characterId, request]));
  const channels = snapshot.channels.map((channel) => ({ ...channel }));
  const ceilings = Object.fromEntries(
    channels.map(({ id, issued, capacity, taken }) => [id, issued + Math.max(0, capacity - taken)]),
  );
  const plan: Plan = { decisions: new Map(), entries: [], ceilings };
  /** By character, the channel of each seat given so far. */
  const seats = new Map<number, number>();
  /** By character, the seats that these requests hold for members of their parties. */
  const held = new Map<number, { zone: string; seat: number }>();
  /** By zone, how many of those passed so far are left waiting. */
  const queues: Record<string, { channelId: number | null; length: number }[]> = {};

  function leaveWaiting(zone: string, channelId: number | null): void {
    const queue = (queues[zone] ??= []).find((queue) => queue.channelId === channelId);
    if (queue) queue.length++;
    else queues[zone].push({ channelId, length: 1 });
  }

  function decide(request: SeatRequest): Decision {
    const requester = requesters.get(request.characterId);
    if (requester === undefined) return { error: "no_character" };
    if (requester.banned) return { error: "banned" };
    if (snapshot.maintenance) return { error: "maintenance" };
    const { id, zone, unsaved } = requester;
    const wanted = request.channel;
    const candidates = candidatesFor(request, zone, channels);
    if (typeof candidates === "string") return { error: candidates };

    const ticketFor = held.get(id)?.seat ?? requester.ticketFor;
    const party = requester.party.map((mate) => (
      { id: mate.id, channelId: seats.get(mate.id) ?? mate.channelId }
    ));
    const seeker = { ...requester, ticketFor, party };
    const choice = chooseSeatFor(seeker, candidates, queues[zone] ?? [], wanted);
    if ("position" in choice) {
      plan.entries.push({ id, zone, wanted });
      leaveWaiting(zone, wanted ?? null);
      // With no channel, the queue is how the supervisor learns that the zone is wanted.
      return candidates.length === 0 ? { error: "no_channel" } : choice;
    }
    const seat = choice.channelId;
    const channel = channels.find(({ id }) => id === seat)!;
    if (seat === requester.holder || seat === requester.ticketFor) ceilings[seat]++;
    else if (seat !== ticketFor) channel.taken++;
    seats.set(id, seat);
    plan.entries.push({ id, zone, wanted, seat });
    for (const mate of choice.holdsFor ?? []) {
      channel.taken++;
      seats.set(mate, seat);
      held.set(mate, { zone, seat });
    }
    return { channel, unsaved };
  }

  for (const { id, zone, channelId } of snapshot.queue) {
    const request = undecided.get(id);
    if (request) plan.decisions.set(id, decide(request));
    else leaveWaiting(zone, channelId);
    undecided.delete(id);
  }
  for (const [id, request] of undecided) plan.decisions.set(id, decide(request));
  for (const [id, place] of held) {
    // One who asked and was refused, as for the dead channel, will ask again.
    if (!plan.entries.some((entry) => entry.id === id)) {
      plan.entries.push({ id, ...place, held: true });
    }
  }
  return plan;
}

function candidatesFor(
  { channel, version = PROTOCOL_VERSION, packs = true }: SeatRequest,
  zone: string,
  channels: readonly LiveChannel[],
): LiveChannel[] | JoinRefusal {
  if (!packs && !BUILT_IN_ZONES.some(({ key }) => key === zone)) return "wrong_version";
  if (channel !== undefined) {
    const wanted = channels.find(({ id }) => id === channel);
    if (wanted === undefined) return "unknown_channel";
    if (wanted.zone !== zone) return "wrong_zone";
    if (wanted.version !== version) return "wrong_version";
  }
  const compatible = channels.filter((one) => one.zone === zone && one.version === version);
  // If only older channels are running, current ones will start soon, so a current client waits.
  return compatible.length === 0 && version !== PROTOCOL_VERSION ? "wrong_version" : compatible;
}

/**
 * Someone whose old connection or earlier ticket still holds a seat never has to queue. A channel
 * with a member of their party comes first, if it has room. When a channel has died, the first of a
 * party to return takes seats for the rest, or the crowd would fill them first.
 */
function chooseSeatFor(
  { holder, ticketFor, unsaved, savedLately, party }: Requester,
  candidates: readonly Candidate[],
  ahead: readonly Waiting[],
  wanted: number | undefined,
): { channelId: number; holdsFor?: number[] } | { position: number } {
  const suits = (id: number | null): id is number =>
    id === (wanted ?? id) && candidates.some((candidate) => candidate.id === id);
  if (suits(holder)) return { channelId: holder };
  if (unsaved && suits(ticketFor)) return { channelId: ticketFor };
  const partyChannels = party.map(({ channelId }) => channelId).filter(suits);
  const chooseWith = (others: number): ReturnType<typeof chooseSeat> => {
    const fuller = candidates.map((candidate) => (
      { ...candidate, taken: candidate.taken + others - Number(candidate.id === ticketFor) }
    ));
    return partyChannels.map((id) => chooseSeat(fuller, ahead, id))
      .find((choice) => "channelId" in choice) ?? chooseSeat(fuller, ahead, wanted);
  };
  const holdsFor = party.filter(({ channelId }) => unsaved && channelId === holder)
    .map(({ id }) => id);
  if (holdsFor.length > 0) {
    const together = chooseWith(holdsFor.length);
    if ("channelId" in together) return { ...together, holdsFor };
    if (savedLately) return together;
  }
  const alone = chooseWith(0);
  return "position" in alone && suits(ticketFor) ? { channelId: ticketFor } : alone;
}

/** Seats those ahead in the queue, then the one who asks: on `wanted`, or else on the best. */
export function chooseSeat(
  candidates: readonly Candidate[],
  ahead: readonly Waiting[],
  wanted: number | undefined,
): { channelId: number } | { position: number } {
  const waitingFor = (id: number | null): number =>
    ahead.find((queue) => queue.channelId === id)?.length ?? 0;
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
  return Number(a.retiring) - Number(b.retiring) || preference(b) - preference(a) || a.id - b.id;
}

/** Prefers the fullest channel below `FILL_FIRST_SHARE`, and then the emptiest above it. */
function preference({ taken, capacity }: Candidate): number {
  const share = taken / capacity;
  return share < FILL_FIRST_SHARE ? share : -share;
}
