import { PROTOCOL_VERSION } from "../../../shared/constants.ts";
import { NOBODY } from "../../../shared/entity.ts";
import {
  type ClientMessage,
  encodeClientMessage,
  Section,
  STATE_BYTES,
  STEP_BYTES,
  subprotocolsFor,
  Writer,
} from "../../../shared/protocol/mod.ts";
import { Reader } from "../../../shared/protocol/bytes.ts";
import { terrainFingerprint } from "../../../shared/terrain/mod.ts";
import { Game } from "../../../client/net/mod.ts";
import { LoadSocket } from "./socket.ts";
import type { Link } from "./types.ts";

/** Sums over the players of what they were sent. */
export class Sightings {
  frames = 0;
  inView = 0;
  changed = 0;
  /** Blows that players landed. */
  hits = 0;
  deaths = 0;
}

/** What a player decodes of other entities. Decoding everything would make the generator the limit. */
export type Attention = "all" | "states" | "nothing";

/** Speaks Ilha's protocol, with the browser's own `Game`. */
export class IlhaLink implements Link {
  readonly game: Game = new Game();

  private constructor(
    readonly socket: LoadSocket,
    private readonly sightings: Sightings,
    private readonly attention: Attention,
  ) {
    this.game.subscribe((event) => {
      if (event.type === "hit" && event.source === this.game.selfId) sightings.hits++;
      if (event.type === "died") sightings.deaths++;
      if (event.type === "bye") socket.close(event.code);
    });
  }

  static async open(
    url: string,
    ticket: string,
    sightings: Sightings,
    attention: Attention,
  ): Promise<IlhaLink> {
    const isLazy = attention !== "all";
    const socket = await LoadSocket.open(new URL(url), subprotocolsFor(ticket), { isLazy });
    const fingerprint = terrainFingerprint();
    socket.send(encodeClientMessage({ type: "hello", version: PROTOCOL_VERSION, fingerprint }));
    const link = new IlhaLink(socket, sightings, attention);
    await socket.readUntil((frame) => link.game.receive(frame), () => link.game.selfId !== NOBODY);
    return link;
  }

  receive(frame: Uint8Array): boolean {
    const { game, sightings, attention } = this;
    const changes = sift(frame, game.selfId, attention);
    game.receive(sifted.view());
    if (attention === "nothing") return true;
    sightings.frames++;
    sightings.inView += game.entities.size;
    sightings.changed += changes;
    return true;
  }

  send(message: ClientMessage): void {
    this.socket.send(encodeClientMessage(message));
  }
}

const sifted = new Writer();

/** Copies to `sifted` what a player attends to, and counts the entities that changed. */
function sift(frame: Uint8Array, selfId: number, attention: Attention): number {
  const reader = new Reader(frame);
  let changes = 0;
  sifted.length = 0;
  sifted.u16(reader.u16());
  while (reader.remaining > 0) {
    const tag = reader.u8();
    let body = reader.take(reader.varint());
    if (tag === Section.Steps) {
      changes += body.length / STEP_BYTES;
      if (attention !== "all") body = recordOf(selfId, body, STEP_BYTES);
    } else if (tag === Section.States) {
      changes += body.length / STATE_BYTES;
      if (attention === "nothing") body = recordOf(selfId, body, STATE_BYTES);
    } else if (attention === "nothing" && (tag === Section.Leaves || tag === Section.Metas)) {
      continue;
    }
    if (body.length === 0) continue;
    sifted.u8(tag);
    sifted.varint(body.length);
    sifted.copy(body, 0, body.length);
  }
  return changes;
}

/** Each record begins with its entity's id. The result is empty if that entity has none. */
function recordOf(id: number, records: Uint8Array, recordBytes: number): Uint8Array {
  let at = 0;
  while (at < records.length && (records[at] | records[at + 1] << 8) !== id) at += recordBytes;
  return records.subarray(at, at + recordBytes);
}
