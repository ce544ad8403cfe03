import { statSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on `PATH`. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(isFile);
}

/** `CHROMIUM_PATH`, or else a Chromium or Chrome in one of the usual places. */
export function findChromium(): string | undefined {
  const given = Deno.env.get("CHROMIUM_PATH");
  if (given) return isFile(given) ? given : undefined;
  return findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ].find(isFile);
}

export function findFirefox(): string | undefined {
  return findProgram("firefox-esr", "firefox");
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
