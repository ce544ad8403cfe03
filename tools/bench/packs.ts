/** A pack that multiplies the built-in content: how long its check takes, and what a page fetches. */

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "yaml";
import { readPack } from "../../platform/packs/read.ts";
import { fileOf } from "../../platform/packs/store.ts";
import { writePack } from "../../platform/packs/stored.ts";
import { voxFile } from "../../platform/packs/vox_writer.ts";
import { spawnProgram } from "../../platform/process.ts";
import { COIN } from "../../shared/content/mod.ts";
import { BUILT_IN } from "../../shared/content/built_in/mod.ts";
import { mapTexts, type Pack, SECTIONS } from "../../shared/content/packs.ts";
import { VILLAGE_FOLK } from "../../shared/content/villagers.ts";
import { createRandom, type Random } from "../../shared/terrain/noise.ts";
import { temporaryFolder } from "../../tests/support/embedded.ts";
import { build } from "../build/mod.ts";
import { assetSizes, bytesBeforePlay } from "../build/sizes.ts";
import { type Figures, percentile } from "./figures.ts";

export interface PacksOptions {
  readonly times: number;
  readonly runs: number;
  readonly keep?: string;
}

const MODEL_SIDE = 24;
/** The fields whose values are words of the schema, though some are keys too. */
const NOT_KEYS = ["biome", "body", "look", "kind", "slot", "weapon", "appears", "en", "pt"];

/** All but the village folk again, in full, under new keys, with other words and a model. */
function copyOf(number: number, random: Random): Pack {
  const keys = new Set(SECTIONS.flatMap((section) => BUILT_IN[section].map(({ key }) => key)));
  for (const key of [COIN, ...VILLAGE_FOLK.map(({ key }) => key)]) keys.delete(key);
  const rename = (word: string): string => keys.has(word) ? `${word}_${number}` : word;
  const copy = JSON.parse(JSON.stringify(BUILT_IN), (field, value) => {
    if (typeof value === "string") return NOT_KEYS.includes(field) ? value : rename(value);
    if (!["recipes", "reward", "gives", "chests"].includes(field)) return value;
    const renamed = (record: object): object =>
      Object.fromEntries(
        Object.entries(record).map((
          [key, it],
        ) => [rename(key), typeof it === "object" ? renamed(it) : it]),
      );
    return renamed(value);
  });
  const words = { en: [] as string[], pt: [] as string[] };
  mapTexts(
    BUILT_IN,
    (it) => (words.en.push(...it.en.split(" ")), words.pt.push(...it.pt.split(" ")), it),
  );
  const reword = (text: string, pool: string[]): string =>
    text.split(" ").map(() => pool[Math.floor(random() * pool.length)]).join(" ").slice(
      0,
      Math.max(40, text.length),
    );
  const pack: Pack = mapTexts(
    copy,
    ({ en, pt }) => ({ en: reword(en, words.en), pt: reword(pt, words.pt) }),
  );
  return {
    ...pack,
    items: pack.items!.filter(({ key }) => key !== COIN),
    mobs: pack.mobs!.map((mob) => ({ ...mob, colors: undefined, model: `${mob.key}.vox` })),
    villagers: pack.villagers!.slice(VILLAGE_FOLK.length),
  };
}

/** A speckled ball. */
function modelOf(random: Random): Uint8Array {
  const voxels = [];
  for (let at = 0; at < MODEL_SIDE ** 3; at++) {
    const point = [1, MODEL_SIDE, MODEL_SIDE ** 2].map((unit) =>
      Math.floor(at / unit) % MODEL_SIDE
    );
    const tiles = Math.hypot(...point.map((along) => along + 0.5 - MODEL_SIDE / 2));
    if (tiles < MODEL_SIDE / 2) voxels.push(...point, 1 + Math.floor(random() ** 4 * 4));
  }
  return voxFile([MODEL_SIDE, MODEL_SIDE, MODEL_SIDE], voxels, [
    0x6fae4c,
    0x47803a,
    0xe9e2a8,
    0xffd447,
  ]);
}

/** With the built-in content, it makes so many times as much. */
export function writeLargePack(folder: string, times: number): void {
  const random = createRandom(1);
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(join(folder, "pack.yaml"), "name: large\n");
  for (let number = 1; number < times; number++) {
    const pack = copyOf(number, random);
    const text = stringify(writePack(pack, BUILT_IN).written, { aliasDuplicateObjects: false });
    Deno.writeTextFileSync(join(folder, `copy${number}.yaml`), text);
    for (const { model } of pack.mobs!) Deno.writeFileSync(join(folder, model!), modelOf(random));
  }
}

export async function benchPacks(
  { times, runs, keep }: PacksOptions,
): Promise<{ figures: Figures }> {
  await using temporary = await temporaryFolder();
  const folder = keep ?? temporary.path;
  writeLargePack(folder, times);
  const seconds = [];
  for (let run = 0; run < runs; run++) {
    const startMs = performance.now();
    const child = spawnProgram("admin/main.ts", {
      args: ["packs", "check", folder],
      stdout: "piped",
    });
    const printed = await new Response(child.stdout).text();
    await child.stdin.close();
    if (!(await child.status).success) {
      throw new Error(`the pack has faults: ${printed.slice(0, 500)}`);
    }
    seconds.push((performance.now() - startMs) / 1000);
  }
  const { pack, packs, models } = readPack(folder);
  const packsKb = gzipSync(fileOf(packs).json).length / 1000;
  return {
    figures: {
      entries: SECTIONS.reduce((sum, section) => sum + pack[section]!.length, 0),
      models: models.size,
      checkSeconds: percentile(seconds, 0.5),
      packsKb,
      beforePlayKb: bytesBeforePlay(assetSizes(await build())) / 1000 + packsKb,
    },
  };
}
