/** Requests that carry an id, as promises. */

import {
  CLIENT_MESSAGES,
  type ClientMessage,
  type ServerMessage,
  type ServerMessageOf,
} from "../../shared/protocol/mod.ts";
import type { GameEvent } from "./game.ts";

export type Request = Exclude<ClientMessage, { type: "hello" | "ping" }>;

/** The reply that `CLIENT_MESSAGES` names for a request, if any. */
export type ReplyTo<R extends Request> = typeof CLIENT_MESSAGES[R["type"]] extends
  readonly [number, object, infer Type extends ServerMessage["type"]] ? ServerMessageOf<Type>
  : unknown;

export type Answer<Reply = unknown> =
  | { readonly type: "done"; readonly reply: Reply }
  | ServerMessageOf<"refused">
  /** The connection ended first. The request may or may not have been carried out. */
  | { readonly type: "disconnected" };

/** The unanswered requests of one connection. */
export class PendingRequests {
  readonly #waiting = new Map<number, { request: Request; resolve(answer: Answer): void }>();
  #lastId = 0;
  #previous?: GameEvent;

  /** Gives the request an id and sends it. */
  add(request: Request, send: (message: ClientMessage) => void): Promise<Answer> {
    const requestId = this.#lastId = this.#lastId + 1 & 0xffff;
    send({ ...request, requestId });
    return new Promise((resolve) => this.#waiting.set(requestId, { request, resolve }));
  }

  receive(event: GameEvent): void {
    const previous = this.#previous;
    this.#previous = event;
    if (event.type !== "done" && event.type !== "refused") return;
    const waiting = this.#waiting.get(event.requestId);
    if (!waiting) return;
    this.#waiting.delete(event.requestId);
    const hasReply = CLIENT_MESSAGES[waiting.request.type].length > 2;
    waiting.resolve(
      event.type === "refused" ? event : { type: "done", reply: hasReply ? previous : undefined },
    );
  }

  disconnect(): void {
    for (const { resolve } of this.#waiting.values()) resolve({ type: "disconnected" });
    this.#waiting.clear();
  }
}
