/** What every form of a realm must be able to do. */

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { until } from "../support/wait.ts";

/** Only the forest runs, and a busy test machine opens no more channels. */
export const SMALL_REALM = [
  ...["--min-channels", "desert=0,ice=0", "--slow-seconds", "3600"],
  ...["--saturated-percent", "100"],
];

/** Loads a page, then each file that it names, plain and compressed. Gives their paths. */
export async function loadPage(
  url: string,
  headers: Record<string, string> = {},
): Promise<string[]> {
  const page = await fetch(url, { headers, redirect: "manual" });
  const html = await page.text();
  assert.equal(page.status, 200, url);
  const paths = [...new Set(html.match(/\/static\/[\w.-]+/g))];
  for (const path of paths) await loadAsset(new URL(path, url), headers);
  return paths;
}

export async function loadAsset(url: URL | string, headers = {}): Promise<void> {
  const [plain, compressed] = await Promise.all(["identity", "br"].map(async (encoding) => {
    const response = await fetch(url, { headers: { ...headers, "accept-encoding": encoding } });
    assert.equal(response.status, 200, String(url));
    return (await response.bytes()).length;
  }));
  assert.ok(plain > 0 && compressed > 0, String(url));
}

/** Waits until the panoptico has, from the channel's worker, a portrait with this text in it. */
export async function seePortraitOf(url: string, token: string, name: string): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  await until(async () => {
    const { channels } = await (await fetch(`${url}/api/state`, { headers })).json();
    return channels.some(({ portrait }: { portrait: unknown }) =>
      JSON.stringify(portrait).includes(name)
    );
  }, { everyMs: 250 });
}

/** Every path under a folder, with its size and the time of its last change. */
export function fingerprint(folder: string): string[] {
  return ["", ...readdirSync(folder, { recursive: true }) as string[]].sort().map((path) => {
    const { size, mtimeMs } = statSync(join(folder, path));
    return `${path} ${size} ${mtimeMs}`;
  });
}
