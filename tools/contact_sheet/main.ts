/** Draws every model, animation and effect side by side, with no realm behind them. */

import { Argument } from "commander";
import { command, runCommand } from "../../platform/cli.ts";
import { launchBrowser, openPage } from "../../tests/support/browser.ts";
import { servePreview } from "../build/mod.ts";
import { SHEET_NAMES } from "./names.ts";

async function drawSheets(names: string[], { out }: { out: string }): Promise<void> {
  await Deno.mkdir(out, { recursive: true });
  await using preview = await servePreview("tools/contact_sheet/page.ts");
  await using browser = await launchBrowser();
  const page = await openPage(browser);
  await page.goto(preview.url);
  for (const name of names.length > 0 ? names : SHEET_NAMES) {
    if (page.errors.length > 0) break;
    const picture = await page.evaluate<string>(`drawSheet("${name}")`);
    await Deno.writeFile(`${out}/${name}.png`, Uint8Array.fromBase64(picture));
    console.log(`${out}/${name}.png`);
  }
  if (page.errors.length > 0) throw new Error(`the page failed: ${page.errors[0]}`);
}

await runCommand(
  command("contact-sheet", "Draws every model, animation and effect side by side.")
    .addArgument(new Argument("[SHEET...]", "which sheets; by default all").choices(SHEET_NAMES))
    .option("--out <DIR>", "the folder to write to", "dist/sheets")
    .action(drawSheets),
);
