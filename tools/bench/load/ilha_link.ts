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
export class ReceivedTotals {
  frames = 0;
  inView = 0;
  changed = 0;
  /** Blows that players landed. */
  hits = 0;
  deaths = 0;
}

/** What a player decodes of other entities. Decoding everything would make the generator the limit. */
export type Decoding = "all" | "states" | "nothing";

/** Speaks Ilha's protocol, with the browser's own `Game`. */
export class IlhaLink implements Link {
  private constructor(
    readonly game: Game,
    readonly socket: LoadSocket,
    private readonly totals: ReceivedTotals,
    private readonly decoding: Decoding,
  ) {
    this.game.subscribe((event) => {
      if (event.type === "hit" && event.source === this.game.selfId) totals.hits++;
      if (event.type === "died") totals.deaths++;
      if (event.type === "bye") socket.close(event.code);
    });
  }

  static async open(
    url: string,
    ticket: string,
    totals: ReceivedTotals,
    decoding: Decoding,
    game: Game = new Game(),
  ): Promise<IlhaLink> {
    const isLazy = decoding !== "all";
    const socket = await LoadSocket.open(new URL(url), subprotocolsFor(ticket), { isLazy });
    const fingerprint = terrainFingerprint();
    socket.send(encodeClientMessage({ type: "hello", version: PROTOCOL_VERSION, fingerprint }));
    const link = new IlhaLink(game, socket, totals, decoding);
    await socket.readUntil((frame) => link.game.receive(frame), () => link.game.selfId !== NOBODY);
    return link;
  }

  receive(frame: Uint8Array): boolean {
    const { game, totals, decoding } = this;
    const changes = filterFrame(frame, game.selfId, decoding);
    game.receive(filtered.view());
    if (decoding === "nothing") return true;
    totals.frames++;
    totals.inView += game.entities.size;
    totals.changed += changes;
    return true;
  }

  send(message: ClientMessage): void {
    this.socket.send(encodeClientMessage(message));
  }
}

const filtered = new Writer();

/** Copies to `filtered` what a player decodes, and counts the entities that changed. */
function filterFrame(frame: Uint8Array, selfId: number, decoding: Decoding): number {
  const reader = new Reader(frame);
  let changes = 0;
  filtered.length = 0;
  filtered.u16(reader.u16());
  while (reader.remaining > 0) {
    const tag = reader.u8();
    let body = reader.take(reader.varint());
    if (tag === Section.Steps) {
      changes += body.length / STEP_BYTES;
      if (decoding !== "all") body = recordOf(selfId, body, STEP_BYTES);
    } else if (tag === Section.States) {
      changes += body.length / STATE_BYTES;
      if (decoding === "nothing") body = recordOf(selfId, body, STATE_BYTES);
    } else if (decoding === "nothing" && (tag === Section.Leaves || tag === Section.Metas)) {
      continue;
    }
    if (body.length === 0) continue;
    filtered.u8(tag);
    filtered.varint(body.length);
    filtered.copy(body, 0, body.length);
  }
  return changes;
}

/** Each record begins with its entity's id. The result is empty if that entity has none. */
function recordOf(id: number, records: Uint8Array, recordBytes: number): Uint8Array {
  let at = 0;
  while (at < records.length && (records[at] | records[at + 1] << 8) !== id) at += recordBytes;
  return records.subarray(at, at + recordBytes);
}
