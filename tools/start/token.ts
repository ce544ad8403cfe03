import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../../platform/cli.ts";
import { readEnvironment } from "../../platform/config.ts";
import { PANOPTICO_TOKEN } from "../../platform/portrait.ts";

export interface Token {
  readonly value: string;
  /** Where it is kept, unless it came from the environment. */
  readonly path?: string;
}

/** `PANOPTICO_TOKEN`, or else the one kept in the data folder, which is made on first use. */
export async function panopticoToken(folder: string): Promise<Token> {
  const given = readEnvironment({ PANOPTICO_TOKEN: PANOPTICO_TOKEN.optional() }).PANOPTICO_TOKEN;
  if (given) return { value: given };
  const path = join(folder, "panoptico.token");
  try {
    if (!existsSync(path)) {
      await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
      await Deno.writeTextFile(path, `${randomBytes(24).toString("base64url")}\n`, { mode: 0o600 });
    }
  } catch (cause) {
    throw new Error(`cannot use ${folder} as the data folder: ${causeOf(cause)}`, { cause });
  }
  const { data: value, error } = PANOPTICO_TOKEN.safeParse((await Deno.readTextFile(path)).trim());
  if (error) throw new Error(`the token in ${path} ${error.issues[0].message}: delete that file`);
  return { value, path };
}
