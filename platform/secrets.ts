/** Making, hashing and comparing tokens. */

import { Buffer } from "node:buffer";
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** Safe in a URL, a cookie and a header. */
export function randomToken(bytes: number): string {
  return randomBytes(bytes).toString("base64url");
}

/** In hex. */
export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** Takes the same time wherever two secrets differ, and whatever their lengths. */
export function isSameSecret(offered: string | Uint8Array, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(offered)), Buffer.from(sha256(expected)));
}
