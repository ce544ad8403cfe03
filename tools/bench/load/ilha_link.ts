import { PROTOCOL_VERSION } from "../../../shared/constants.ts";
import { NOBODY } from "../../../shared/entity.ts";
import {
  type ClientMessage,
  encodeClientMessage,
  Section,
  STATE_BYTES,
  STEP_BYTES,
  subprotocolsFor,
} from "../../../shared/protocol/mod.ts";
import { Reader } from "../../../shared/protocol/bytes.ts";
import { terrainFingerprint } from "../../../shared/terrain/mod.ts";
import { Game } from "../../../client/net/mod.ts";
import { LoadSocket } from "./socket.ts";
import type { Link } from "./types.ts";

/** Sums over all players of what they were sent. */
export class Sightings {
  frames = 0;
  inView = 0;
  changed = 0;
  /** Blows that players landed. */
  hits = 0;
  deaths = 0;
}

/**
 * Speaks Ilha's protocol, with the browser's own `Game`. A sampled player decodes all of it. The
 * rest skip others' steps, which are most of the work, and so know them as of their last state.
 */
export class IlhaLink implements Link {
  readonly game: Game = new Game();

  private constructor(readonly socket: LoadSocket, private readonly sightings: Sightings) {
    this.game.subscribe((event) => {
      if (event.type === "hit" && event.source === this.game.selfId) sightings.hits++;
      if (event.type === "died") sightings.deaths++;
      if (event.type === "bye") socket.close(event.code);
    });
  }

  static async open(url: string, ticket: string, sightings: Sightings): Promise<IlhaLink> {
    const socket = await LoadSocket.open(new URL(url), subprotocolsFor(ticket));
    const fingerprint = terrainFingerprint();
    socket.send(encodeClientMessage({ type: "hello", version: PROTOCOL_VERSION, fingerprint }));
    const link = new IlhaLink(socket, sightings);
    await socket.readUntil((frame) => link.receive(frame), () => link.game.selfId !== NOBODY);
    return link;
  }

  receive(frame: Uint8Array, isSampled = true): boolean {
    const { changes, steps } = survey(frame);
    this.game.receive(steps && !isSampled ? withOwnStep(frame, steps, this.game.selfId) : frame);
    this.sightings.frames++;
    this.sightings.inView += this.game.entities.size;
    this.sightings.changed += changes;
    return true;
  }

  send(message: ClientMessage): void {
    this.socket.send(encodeClientMessage(message));
  }
}

/** Where a section starts in its frame, where its body does, and where it ends. */
type Span = readonly [start: number, body: number, end: number];

function survey(frame: Uint8Array): { changes: number; steps?: Span } {
  const reader = new Reader(frame);
  let changes = 0;
  let steps: Span | undefined;
  for (reader.u16(); reader.remaining > 0;) {
    const start = frame.length - reader.remaining;
    const tag = reader.u8();
    const { length } = reader.take(reader.varint());
    const end = frame.length - reader.remaining;
    if (tag === Section.States) changes += length / STATE_BYTES;
    if (tag === Section.Steps) {
      changes += length / STEP_BYTES;
      steps = [start, end - length, end];
    }
  }
  return { changes, steps };
}

/** Cuts all steps but one entity's out of a frame, in place. */
function withOwnStep(frame: Uint8Array, [start, body, end]: Span, id: number): Uint8Array {
  let own = body;
  while (own < end && (frame[own] | frame[own + 1] << 8) !== id) own += STEP_BYTES;
  const length = own < end ? STEP_BYTES : 0;
  frame[start + 1] = length;
  frame.copyWithin(start + 2, own, own + length);
  frame.copyWithin(start + 2 + length, end);
  return frame.subarray(0, frame.length - (end - start) + 2 + length);
}
