/** How long requests in flight get to finish when the program stops. */
const SHUTDOWN_GRACE_MS = 2000;

/** A peer that is not TCP is a proxy on this machine, as on a Unix socket or on Deno Deploy. */
export const LOCAL_PEER = "127.0.0.1";

export interface ListenOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
}

export interface Listener extends AsyncDisposable {
  readonly url: string;
}

export type Handler = (request: Request, peer: string) => Response | Promise<Response>;

/** Like `serve`, for tools and tests: it listens at once, and doesn't limit connections. */
export function listen(options: ListenOptions, handler: Handler): Listener {
  try {
    const server = Deno.serve(
      { hostname: options.host, port: options.port, onListen() {} },
      (request, { remoteAddr }) => handler(request, remoteAddr.hostname ?? LOCAL_PEER),
    );
    return {
      url: urlOf(options.host, server.addr.port),
      [Symbol.asyncDispose]: () => finishWithinGrace(server.shutdown()),
    };
  } catch (cause) {
    throw cannotListen(options, cause as Error);
  }
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function cannotListen(
  { host, port }: ListenOptions,
  cause: Error & { code?: string },
): Error {
  const reason = cause.code === "EADDRINUSE" ? "the port is taken" : cause.message;
  return new Error(`cannot listen on ${host}:${port}: ${reason}`, { cause });
}

export async function finishWithinGrace(shutdown: Promise<unknown>): Promise<void> {
  const grace = Promise.withResolvers<void>();
  const timer = setTimeout(grace.resolve, SHUTDOWN_GRACE_MS);
  await Promise.race([shutdown, grace.promise]);
  clearTimeout(timer);
}
