/** `deno task screenshots`: plays a real realm in Chromium, and keeps the pictures that the docs show. */

import { Argument } from "commander";
import { command, Option, runCommand } from "../../platform/cli.ts";
import { followPacks } from "../../platform/packs/store.ts";
import { DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { launchBrowser } from "../../tests/support/browser.ts";
import { startRealm } from "../../tests/support/realm.ts";
import { SCENES } from "./scenes.ts";
import { type SavePicture, shootPage, shootPanoptico, shootScene } from "./shoot.ts";

const NAMES = [...Object.keys(SCENES), "landing", "panoptico"];
const JPEG_QUALITY = 82;
/** They fill the landing page's count and the panoptico's map. */
const BOTS = 48;
/** Small channels on every island, so that the supervisor has something to decide. */
const BUSY_REALM = ["--capacity", "40", "--min-channels", "1"];

interface Options {
  readonly out: string;
  readonly format: "jpg" | "png";
}

async function takePictures(names: string[], { out, format }: Options): Promise<void> {
  const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);
  const saveAs = (name: string): SavePicture => async (page) => {
    if (page.errors.length > 0) throw new Error(`the page for ${name} failed: ${page.errors[0]}`);
    const path = `${out}/${name}.${format}`;
    await page.screenshot({ path, quality: format === "jpg" ? JPEG_QUALITY : undefined });
    console.log(path);
  };
  await Deno.mkdir(out, { recursive: true });
  await using browser = await launchBrowser();

  const wanted = Object.entries(SCENES).filter(([name]) => isWanted(name));
  for (const [pack, scenes] of Map.groupBy(wanted, ([, { pack }]) => pack)) {
    const channels = Object.keys(DEFAULT_SEEDS).map((key) =>
      `${key}=${+scenes.some(([, { zone }]) => zone === key)}`
    );
    const args = ["--min-channels", channels.join(), ...pack ? ["--pack", pack] : []];
    await using realm = await startRealm({ args });
    await followPacks(realm.database);
    for (const [name, scene] of scenes) await shootScene(browser, realm, scene, saveAs(name));
  }
  // In a realm of their own, since the site is built with the pictures above.
  if (isWanted("landing") || isWanted("panoptico")) {
    await using realm = await startRealm({ bots: BOTS, args: BUSY_REALM });
    if (isWanted("landing")) await shootPage(browser, realm.url, saveAs("landing"));
    if (isWanted("panoptico")) await shootPanoptico(browser, realm, saveAs("panoptico"));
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
