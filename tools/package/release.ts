import { join } from "node:path";
import { ROOT } from "../build/output.ts";
import { bundlePrograms, BUNDLES_DIRECTORY } from "../bundle/mod.ts";
import { launcherScript } from "./launcher.ts";
import { packageNotices } from "./notices.ts";

export interface ReleaseFile {
  /** From the release's top folder, with forward slashes. */
  readonly path: string;
  readonly content: Uint8Array;
  readonly mode: number;
}

/** Everything that the archive holds, and that `install` copies. */
export async function releaseFiles(spareDeno?: string): Promise<ReleaseFile[]> {
  const bundles = await bundlePrograms();
  const encoder = new TextEncoder();
  const plain = (path: string, content: Uint8Array): ReleaseFile => ({
    path,
    content,
    mode: 0o644,
  });
  return [
    { path: "ilha", content: encoder.encode(launcherScript(spareDeno)), mode: 0o755 },
    plain("LICENSE", Deno.readFileSync(join(ROOT, "LICENSE"))),
    plain("NOTICES", encoder.encode(packageNotices())),
    ...bundles.map((name) =>
      plain(`lib/${name}`, Deno.readFileSync(join(BUNDLES_DIRECTORY, name)))
    ),
  ];
}
