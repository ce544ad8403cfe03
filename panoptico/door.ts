import { createHmac } from "node:crypto";
import { GuessLimit, isSameSecret, networkOf } from "../platform/http/mod.ts";

/** Cookies ignore ports, so no other program may use this name. */
export const PASS_COOKIE = "ilha_panoptico";
export const PASS_SECONDS = 30 * 24 * 60 * 60;

export type Verdict = "right" | "wrong" | { readonly waitSeconds: number };

/** Decides who is let in: whoever has the token, or a pass that was given for it. */
export class Door {
  readonly #token: string;
  readonly #guesses = new GuessLimit();

  constructor(token: string) {
    this.#token = token;
  }

  tryToken(offered: string, address: string): Verdict {
    return this.#judge(offered, this.#token, address);
  }

  /** A signed expiry. It doesn't reveal the token, survives a restart, and dies with the token. */
  issuePass(nowMs = Date.now()): string {
    return this.#passUntil(nowMs + PASS_SECONDS * 1000);
  }

  /** A wrong signature is a guess at the token too, so it counts as one. */
  tryPass(pass: string, address: string, nowMs = Date.now()): Verdict {
    const expiresAtMs = parseInt(pass);
    if (!(expiresAtMs > nowMs)) return "wrong";
    return this.#judge(pass, this.#passUntil(expiresAtMs), address);
  }

  #judge(offered: string, expected: string, address: string): Verdict {
    const waitSeconds = this.#guesses.waitSeconds(networkOf(address));
    if (waitSeconds > 0) return { waitSeconds };
    if (isSameSecret(offered, expected)) return "right";
    this.#guesses.countWrong(networkOf(address));
    return "wrong";
  }

  #passUntil(expiresAtMs: number): string {
    const signature = createHmac("sha256", this.#token).update(`pass until ${expiresAtMs}`);
    return `${expiresAtMs}.${signature.digest("base64url")}`;
  }
}
