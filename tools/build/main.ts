import { command, runCommand } from "../../platform/cli.ts";
import { build } from "./build.ts";
import { type AssetSize, assetSizes, bytesBeforePlay, PLAY_BUDGET_BYTES } from "./sizes.ts";
import { TARGET_NAMES, type TargetName } from "./targets.ts";
import { Argument } from "commander";

function printSizes(assets: readonly AssetSize[]): void {
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const row = (name: string, cells: string[]): void =>
    console.log(name.padEnd(24) + cells.map((cell) => cell.padStart(11)).join(""));
  row("File", ["Size", "gzip", "Brotli"]);
  for (const { name, bytes, gzipBytes, brotliBytes } of assets) {
    row(name, [bytes, gzipBytes, brotliBytes].map(kilobytes));
  }
  const spent = kilobytes(bytesBeforePlay(assets));
  console.log(`\nBefore play starts: ${spent} gzipped, of ${kilobytes(PLAY_BUDGET_BYTES)}.`);
}

await runCommand(
  command("build", "Bundles the game, the site and the panoptico into dist/, if they changed.")
    .addArgument(new Argument("[targets...]", "only these").choices(TARGET_NAMES))
    .option("--quiet", "print nothing but errors")
    .option("--json", "print the sizes as JSON")
    .action(async (targets: TargetName[], options: { quiet?: true; json?: true }) => {
      const manifest = await build({
        targets: targets.length > 0 ? targets : undefined,
        onBuilding: options.quiet ? undefined : (name) => console.error(`Building ${name}...`),
      });
      const assets = assetSizes(manifest);
      if (options.json) {
        console.log(JSON.stringify({ bytesBeforePlay: bytesBeforePlay(assets), assets }));
      } else if (!options.quiet) printSizes(assets);
    }),
);
