/** Keeps the page supplied from the API. */

import { useEffect, useState } from "preact/hooks";
import { PORTRAIT_INTERVAL_MS } from "../../platform/portrait_format.ts";
import { CONTENT_HASH, usePacks } from "../../shared/content/mod.ts";
import type { Pack } from "../../shared/content/packs.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { type RealmState, type Sample, SAMPLES_KEPT } from "../state.ts";

const HISTORY_INTERVAL_MS = 1000;
const TIMEOUT_MS = 5000;
const RETRY_MS = 2000;

async function read<Answer>(path: string): Promise<Answer> {
  const response = await fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return await response.json();
}

/** Runs `work` again and again, never twice at once and not in a hidden tab, until told to stop. */
function repeat(intervalMs: number, work: () => Promise<void>, onFailure?: () => void): () => void {
  let isStopped = false;
  (async () => {
    while (!isStopped) {
      let dueMs = performance.now() + intervalMs;
      try {
        if (!document.hidden) await work();
      } catch {
        onFailure?.();
        dueMs = performance.now() + RETRY_MS;
      }
      await new Promise((resolve) => setTimeout(resolve, dueMs - performance.now()));
    }
  })();
  return () => isStopped = true;
}

async function readState(zone: ZoneKey): Promise<RealmState> {
  const state = await read<RealmState>(`/api/state?zone=${zone}`);
  if (state.content !== CONTENT_HASH) {
    const { packs, content } = await read<{ packs: Pack[]; content: string }>("/api/packs");
    usePacks(packs, content);
  }
  return state;
}

export interface Feed {
  readonly state?: RealmState;
  /** The panoptico itself has stopped answering, and `state` is the last that it gave. */
  readonly isOffline: boolean;
}

export function useRealmState(zone: ZoneKey): Feed {
  const [feed, setFeed] = useState<Feed>({ isOffline: false });
  useEffect(() =>
    repeat(
      PORTRAIT_INTERVAL_MS,
      async () => setFeed({ state: await readState(zone), isOffline: false }),
      () => setFeed((last) => ({ ...last, isOffline: true })),
    ), [zone]);
  return feed;
}

export function useHistory(): readonly Sample[] {
  const [history, setHistory] = useState<Sample[]>([]);
  useEffect(() => {
    let samples: Sample[] = [];
    return repeat(HISTORY_INTERVAL_MS, async () => {
      const news = await read<Sample[]>(`/api/history?after=${samples.at(-1)?.atMs ?? 0}`);
      setHistory(samples = [...samples, ...news].slice(-SAMPLES_KEPT));
    });
  }, []);
  return history;
}
