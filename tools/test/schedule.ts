import { join, relative, resolve, sep } from "node:path";
import { isTest, listModules, ROOT } from "../check/sources.ts";

export function isLongTest(path: string): boolean {
  return path.endsWith("_long_test.ts");
}

/** The test files under the given paths, or all of them but the long ones unless `long`. */
export function selectFiles(paths: readonly string[], long = false): string[] {
  const all = listModules().filter(isTest);
  if (paths.length === 0) return all.filter((file) => long || !isLongTest(file));
  const chosen = paths.flatMap((path) => {
    const prefix = relative(ROOT, resolve(path)).replaceAll(sep, "/");
    const found = all.filter((file) => file.startsWith(prefix));
    if (found.length === 0) throw new Error(`there are no tests in ${path}`);
    return found;
  });
  return [...new Set(chosen)];
}

/** Whether a file drives a browser, which draws with every core that it can get. */
function usesBrowser(path: string): boolean {
  return /\b(browserTest|launchBrowser|webDriverTest)\b/.test(
    Deno.readTextFileSync(join(ROOT, path)),
  );
}

/**
 * Runs `jobs` files at a time, of which only one uses a browser. Whole-system tests are the longest,
 * so they go first.
 */
export async function runAll<T>(
  files: readonly string[],
  jobs: number,
  run: (path: string) => Promise<T>,
): Promise<T[]> {
  const isSlow = (path: string): number => Number(path.startsWith("tests/"));
  const { browser = [], other = [] } = Object.groupBy(
    files.toSorted((a, b) => isSlow(b) - isSlow(a)),
    (path) => usesBrowser(path) ? "browser" : "other",
  );
  const results: T[] = [];
  await Promise.all(Array.from({ length: jobs }, async (_, lane) => {
    for (const queue of lane === 0 ? [browser, other] : [other]) {
      while (queue.length > 0) results.push(await run(queue.shift()!));
    }
  }));
  return results;
}
