/** `deno task screenshots`: plays a real realm in Chromium, and keeps the pictures that the docs show. */

import { Argument } from "commander";
import { command, Option, runCommand } from "../../platform/cli.ts";
import { launchBrowser } from "../../tests/support/browser.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { SCENES } from "./scenes.ts";
import { shootPage, shootScene, type Shutter } from "./shoot.ts";

const NAMES = [...Object.keys(SCENES), "landing", "panoptico"];
const JPEG_QUALITY = 84;
/** They fill the landing page's count and the panoptico's map. */
const BOTS = 24;

interface Options {
  readonly out: string;
  readonly format: "jpg" | "png";
}

async function takePictures(names: string[], { out, format }: Options): Promise<void> {
  const wanted = NAMES.filter((name) => names.length === 0 || names.includes(name));
  await Deno.mkdir(out, { recursive: true });
  await using realm = await startRealm({ bots: BOTS });
  await using browser = await launchBrowser();
  for (const name of wanted) {
    const path = `${out}/${name}.${format}`;
    const shutter: Shutter = async (page) => {
      if (page.errors.length > 0) throw new Error(`the page for ${name} failed: ${page.errors[0]}`);
      await page.screenshot({ path, quality: format === "jpg" ? JPEG_QUALITY : undefined });
      console.log(path);
    };
    const authorization = `Bearer ${realm.panopticoToken}`;
    if (name === "landing") await shootPage(browser, realm.url, {}, shutter);
    else if (name === "panoptico") {
      await shootPage(browser, realm.panopticoUrl, { authorization }, shutter);
    } else await shootScene(browser, realm, SCENES[name], shutter);
  }
}

await runCommand(
  command("screenshots", "Takes the pictures that the docs show, in a realm of its own.")
    .addArgument(new Argument("[NAME...]", "which pictures; by default all").choices(NAMES))
    .option("--out <DIR>", "the folder to write to", "docs/images")
    .addOption(
      new Option("--format <FORMAT>", "the kind of file").choices(["jpg", "png"]).default("jpg"),
    )
    .action(takePictures),
);
