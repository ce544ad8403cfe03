import { createTar } from "nanotar";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { command, runCommand } from "../../platform/cli.ts";
import { DIST_DIRECTORY } from "../../platform/http/assets.ts";
import { VERSION } from "../../platform/release.ts";
import { writeWhole } from "../build/dist.ts";
import { releaseFiles } from "./release.ts";

/** Unpacked by root, the files keep the archive's owner, who must not be some ordinary user. */
const OWNER = { uid: 0, gid: 0, user: "root", group: "root" };

await runCommand(
  command("package", "Makes a release archive that runs wherever Deno is installed.")
    .option("--out <DIR>", "where to put it (default: dist)")
    .action(async ({ out = DIST_DIRECTORY }: { out?: string }) => {
      const top = `ilha-${VERSION}`;
      const entries = (await releaseFiles()).map(({ path, content, mode }) => ({
        name: `${top}/${path}`,
        data: content,
        attrs: { ...OWNER, mode: mode.toString(8) },
      }));
      await Deno.mkdir(out, { recursive: true });
      const path = resolve(join(out, `${top}.tar.gz`));
      writeWhole(path, gzipSync(createTar(entries)));
      console.log(path);
    }),
);
