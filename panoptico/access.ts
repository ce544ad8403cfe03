import { GuessLimit, networkOf } from "../platform/http/mod.ts";
import { isSameSecret, randomToken, sha256 } from "../platform/secrets.ts";

/** Cookies ignore ports, so no other program may use this name. */
export const SESSION_COOKIE = "ilha_panoptico";
export const SESSION_SECONDS = 30 * 24 * 60 * 60;
export const MAX_SESSIONS = 1000;

export type Verdict = "right" | "wrong" | { readonly waitSeconds: number };

/**
 * Decides who is let in: whoever has the token, or a session that was opened with it. Sessions are
 * in memory, since the panoptico writes nothing. A signed cookie would survive a restart, and so
 * would a copy of one that was signed out.
 */
export class Access {
  readonly #guesses = new GuessLimit();
  /** When each session expires, by the hash of its id, oldest first. */
  readonly #sessions = new Map<string, number>();

  constructor(private readonly token: string) {}

  tryToken(offered: string, address: string): Verdict {
    const waitSeconds = this.#guesses.waitSeconds(networkOf(address));
    if (waitSeconds > 0) return { waitSeconds };
    if (isSameSecret(offered, this.token)) return "right";
    this.#guesses.countWrong(networkOf(address));
    return "wrong";
  }

  /** Gives the session's id, which is too long to guess and so needs no throttle. */
  openSession(nowMs = Date.now()): string {
    const id = randomToken(32);
    this.#sessions.set(sha256(id), nowMs + SESSION_SECONDS * 1000);
    const [oldest] = this.#sessions.keys();
    if (this.#sessions.size > MAX_SESSIONS) this.#sessions.delete(oldest);
    return id;
  }

  hasSession(id: string, nowMs = Date.now()): boolean {
    return nowMs < (this.#sessions.get(sha256(id)) ?? 0);
  }

  closeSession(id: string): void {
    this.#sessions.delete(sha256(id));
  }
}
