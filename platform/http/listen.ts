/** How long requests in flight get to finish when the program stops. */
const SHUTDOWN_GRACE_MS = 2000;

export interface ListenOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
}

export interface Listener extends AsyncDisposable {
  readonly url: string;
}

export type Handler = (request: Request, peer: string) => Response | Promise<Response>;

/** Serves HTTP until disposed of. A port that can't be had gives a one-line cause. */
export function listen({ host, port }: ListenOptions, handler: Handler): Listener {
  let server: Deno.HttpServer<Deno.NetAddr>;
  try {
    server = Deno.serve(
      { hostname: host, port, onListen() {} },
      (request, { remoteAddr }) => handler(request, remoteAddr.hostname),
    );
  } catch (cause) {
    const reason = cause instanceof Deno.errors.AddrInUse
      ? "the port is taken"
      : (cause as Error).message;
    throw new Error(`cannot listen on ${host}:${port}: ${reason}`, { cause });
  }
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${server.addr.port}`,
    async [Symbol.asyncDispose](): Promise<void> {
      const grace = Promise.withResolvers<void>();
      const timer = setTimeout(grace.resolve, SHUTDOWN_GRACE_MS);
      await Promise.race([server.shutdown(), grace.promise]);
      clearTimeout(timer);
    },
  };
}
