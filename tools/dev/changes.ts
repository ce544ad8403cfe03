import { join, relative, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const WATCHED = [
  "channel",
  "client",
  "panoptico",
  "platform",
  "shared",
  "tools",
  "ui",
  "web",
];
/** An editor's save, or a checkout, is a burst of events. */
const QUIET_MS = 200;

/** What a change needs: only a new build, or a restart too. */
export type Reaction = "build" | "restart";

/** `path` is from the project's root, with forward slashes. */
export function reactionTo(path: string): Reaction | undefined {
  if (!/^[^.]+\.(tsx?|css|svg)$/.test(path) || /_test\.tsx?$/.test(path)) return undefined;
  // The bots run client/net/, but nothing else on the server runs the client.
  return path.startsWith("client/") && !path.startsWith("client/net/") ? "build" : "restart";
}

/** Yields once for each burst of changes to the source under `root`, until `signal`. */
export function watchSource(root: string, signal: AbortSignal): AsyncGenerator<Reaction> {
  const watcher = Deno.watchFs(WATCHED.map((folder) => join(root, folder)));
  const pending = new Set<Reaction>();
  let lastEventMs = 0;
  signal.addEventListener("abort", () => watcher.close());
  (async () => {
    for await (const { kind, paths } of watcher) {
      for (const path of kind === "access" ? [] : paths) {
        const reaction = reactionTo(relative(root, path).replaceAll(sep, "/"));
        if (!reaction) continue;
        pending.add(reaction);
        lastEventMs = performance.now();
      }
    }
  })();
  return (async function* () {
    while (await sleep(QUIET_MS / 2, true, { signal }).catch(() => false)) {
      if (pending.size === 0 || performance.now() - lastEventMs < QUIET_MS) continue;
      const reaction = pending.has("restart") ? "restart" : "build";
      pending.clear();
      yield reaction;
    }
  })();
}
