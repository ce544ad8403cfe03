import { createHash, timingSafeEqual } from "node:crypto";

/** Takes the same time wherever two secrets differ, and whatever their lengths. */
export function isSameSecret(offered: string, expected: string): boolean {
  const digest = (text: string): Uint8Array => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(offered), digest(expected));
}

/** What follows `Authorization: Bearer`, if the request has that. */
export function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}
