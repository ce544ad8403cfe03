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

/** Speaks Ilha's protocol, and decodes all of it with the browser's own `Game`. */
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

  receive(frame: Uint8Array): boolean {
    this.game.receive(frame);
    this.sightings.frames++;
    this.sightings.inView += this.game.entities.size;
    this.sightings.changed += countChanges(frame);
    return true;
  }

  send(message: ClientMessage): void {
    this.socket.send(encodeClientMessage(message));
  }
}

function countChanges(frame: Uint8Array): number {
  const reader = new Reader(frame);
  let count = 0;
  for (reader.u16(); reader.remaining > 0;) {
    const tag = reader.u8();
    const { length } = reader.take(reader.varint());
    if (tag === Section.States) count += length / STATE_BYTES;
    if (tag === Section.Steps) count += length / STEP_BYTES;
  }
  return count;
}
