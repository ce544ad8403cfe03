/** Stores what a release offers to other programs, and its game client, for later ones to keep. */

import * as esbuild from "esbuild";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { command, runCommand } from "../../platform/cli.ts";
import { FIXTURES, listCommands, listExports } from "./interface.ts";

async function makeFixture(checkout) {
  const root = resolve(checkout);
  const { version } = JSON.parse(await Deno.readTextFile(join(root, "deno.json")));
  const fixture = join(FIXTURES, version);
  // This fails if it exists: a fixture is never changed.
  await Deno.mkdir(fixture);
  const write = (name, lines) => Deno.writeTextFile(join(fixture, name), `${lines.join("\n")}\n`);
  await write("exports.txt", await listExports(root));
  await write("commands.txt", await listCommands(root));
  const { outputFiles: [client] } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["client/net/mod.ts"],
    bundle: true,
    format: "esm",
    write: false,
  });
  await Deno.writeFile(join(fixture, "client.js.gz"), gzipSync(client.contents));
  await esbuild.stop();
}

await runCommand(
  command("make_fixture", "Stores a release's exports, commands and client.")
    .argument("[CHECKOUT]", "of that release", ".").action(makeFixture),
);
