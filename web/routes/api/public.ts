import type { Context } from "../../context.ts";

/** JSON for other sites' widgets and for bots. What `read` gives must be the same for everybody. */
export async function answerPublicly(
  context: Context,
  read: () => Promise<object>,
): Promise<Response> {
  // First, so that another site can read an error too.
  context.header("access-control-allow-origin", "*");
  context.header("cross-origin-resource-policy", "cross-origin");
  const answer = await read();
  context.header("cache-control", "public, max-age=2");
  return context.json(answer);
}
