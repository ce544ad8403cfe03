import { type Signal, signal } from "@preact/signals";
import type { ClientMessage } from "../../../shared/protocol/mod.ts";
import type { GameClient, GameEvent } from "../../net/mod.ts";

/** What the channel sends when it has done each request. A refusal is a notice. */
const ANSWERS = {
  buy: "bag",
  sell: "bag",
  discard: "bag",
  useItem: "bag",
  craft: "forged",
  refine: "forged",
  equip: "equipment",
  unequip: "equipment",
  ferry: "bye",
} as const satisfies Partial<Record<ClientMessage["type"], GameEvent["type"]>>;

export type Request = Extract<ClientMessage, { type: keyof typeof ANSWERS }>;

/** Sends one request at a time, so that pressing again because nothing has happened yet pays once. */
export class Requests {
  /** The request that has no answer yet. */
  readonly pending: Signal<Request | undefined> = signal();
  readonly #client: Pick<GameClient, "game" | "send">;

  constructor(client: Pick<GameClient, "game" | "send">) {
    this.#client = client;
    client.game.subscribe(({ type }) => {
      const request = this.pending.peek();
      // A request that was lost with its connection ends at the next welcome.
      if (request && [ANSWERS[request.type], "notice", "welcome"].includes(type)) {
        this.pending.value = undefined;
      }
    });
  }

  /** False, with nothing sent, while another is pending. */
  send(request: Request): boolean {
    if (this.pending.peek()) return false;
    this.pending.value = request;
    this.#client.send(request);
    return true;
  }
}
