/** The checks on requests, and the security headers, that the site and the panoptico share. */

/** No form or join request comes near this. */
const MAX_BODY_BYTES = 16 * 1024;
const BODY_TIMEOUT_MS = 10_000;

/** Ends a request with a status. The code is for scripts, and for looking up the words. */
export class Refusal extends Error {
  constructor(readonly status: number, readonly code: string) {
    super(code);
  }
}

/**
 * Refuses a change that another site made a browser ask for. The origin must be exact, because
 * cookies also reach us from other ports. A script sends neither header, and holds nobody else's
 * cookies.
 */
export function refuseCrossSite(request: Request, ownUrl: URL): void {
  if (request.method === "GET" || request.method === "HEAD") return;
  const origin = request.headers.get("origin") ?? ownUrl.origin;
  const site = request.headers.get("sec-fetch-site") ?? "none";
  if (origin !== ownUrl.origin || site.endsWith("-site")) throw new Refusal(403, "cross_site");
}

async function readBody(request: Request): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new Refusal(408, "too_slow")), BODY_TIMEOUT_MS);
  const sink = new WritableStream({
    write(part): void {
      bytes += part.length;
      if (bytes > MAX_BODY_BYTES) throw new Refusal(413, "too_large");
      parts.push(part);
    },
  });
  try {
    await request.body?.pipeTo(sink, { signal: deadline.signal });
  } finally {
    clearTimeout(timer);
  }
  return new Blob(parts);
}

/** The fields of a form or of a JSON object, of bounded size. An empty body has none. */
export async function readFields(request: Request): Promise<Record<string, unknown>> {
  const type = request.headers.get("content-type") ?? "";
  try {
    const body = await readBody(request);
    if (body.size === 0) return {};
    const text = await body.text();
    // `curl -d` calls JSON a form, and `fetch` calls it plain text.
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
    if (/json/i.test(type)) throw new SyntaxError("not a JSON object");
    return Object.fromEntries(
      await new Response(body, { headers: { "content-type": type } }).formData(),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, "bad_request");
  }
}

/** Only our own files run, style or load. `sockets` are sources that scripts may also connect to. */
export function contentSecurityPolicy(sockets: readonly string[] = []): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data: blob:",
    ["connect-src 'self'", ...sockets].join(" "),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
}

const PROTECTIVE_HEADERS = {
  "content-security-policy": contentSecurityPolicy(),
  "cache-control": "no-store",
  "cross-origin-resource-policy": "same-origin",
  // With `no-referrer`, browsers would hide the origin of our own forms too.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Adds each security header that the response has not set itself. */
export function protect(headers: Headers): void {
  for (const [name, value] of Object.entries(PROTECTIVE_HEADERS)) {
    if (!headers.has(name)) headers.set(name, value);
  }
}

/** What follows `Authorization: Bearer`, if the request has that. */
export function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}
