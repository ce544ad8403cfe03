/** The pack that `packs new` writes: a creature with a model, its loot, a recipe and a quest. */

import { basename, join, resolve } from "node:path";
import { jsonSchema } from "./schema.ts";
import { voxFile } from "./vox_writer.ts";

function packFile(name: string): string {
  return `# yaml-language-server: $schema=pack.schema.json
# The line above makes an editor complete and check what you type.
name: ${name}

items:
  toad_skin:
    name: { en: Toad Skin, pt: Pele de Sapo }
    kind: hide
    price: 10
    color: "#6fae4c"
  toad_hood:
    name: { en: Toadskin Hood, pt: Capuz de Pele de Sapo }
    like: copper_helm # what is not said comes from this item
    hp: 30
    color: "#6fae4c"

recipes:
  toad_hood: { toad_skin: 4, coin: 20 }

mobs:
  toad:
    name: { en: Marsh Toad, pt: Sapo do Brejo }
    like: slime
    island: forest
    levels: [1, 3] # it lives in the camps of these levels
    model: toad.vox # open it in MagicaVoxel
    gait: hop
    loot: { toad_skin: 1, small_potion: 0.1 } # chances, from 0 to 1

quests:
  toad_trouble:
    title: { en: Toad Trouble, pt: Sapos Demais }
    giver: elder
    island: forest
    offer:
      en: The toads croak all night. Bring me two skins, and I may sleep again.
      pt: Os sapos coaxam a noite toda. Traga duas peles, e talvez eu volte a dormir.
    steps:
      - kill: toad
        count: 2
      - deliver: toad_skin
        count: 2
        to: elder
        says: { en: Silence at last!, pt: "Enfim, silêncio!" }
    reward: { coin: 40 }
    experience: 30
`;
}

const PAINTS: Readonly<Record<string, number>> = {
  g: 0x6fae4c,
  d: 0x47803a,
  b: 0xe9e2a8,
  m: 0x2c4a2a,
  y: 0xffd447,
  k: 0x1d252e,
};

/** From the ground up, its layers. Each has rows from its front, and a row is its left half. */
const TOAD: readonly string[] = [
  "d.d... ddd.bb .d.bbb ..bbbb ..bbbb d.bbbb ddbbbb ddbbbb ddd.bb ......",
  "..bbbb .gbbbb .ggggg .ggggg .ggggg .ggggg gggggg gggggg gggggg ...ggg",
  "..mmmm .mgggg .ggggg .ggggg .ggggg .ggggg dggggg gggggg .ggggg ...ggg",
  "..gggg .ggggg .ggggg .gdggg .ggggg .ggggg .gdggg .ggggg ..gdgg ......",
  "...ggg ..gggg ..gggg ..gggg ..gggd ..dggg ..gggg ...gdg ...... ......",
  "...... .yk... .ggg.. ...ggg ...dgg ...ggd ....gg ...... ...... ......",
  "...... .yy... .gg... ...... ...... ...... ...... ...... ...... ......",
];

function toadVox(): Uint8Array {
  const letters = Object.keys(PAINTS);
  const voxels = TOAD.flatMap((layer, z) =>
    layer.split(" ").flatMap((half, y) =>
      [...half, ...[...half].reverse()]
        .flatMap((letter, x) => letter === "." ? [] : [x, y, z, letters.indexOf(letter) + 1])
    )
  );
  return voxFile([12, 10, TOAD.length], voxels, Object.values(PAINTS));
}

/** The pack takes its folder's name. It refuses to replace a file. */
export function writeStarter(path: string): { name: string; folder: string; files: string[] } {
  const folder = resolve(path);
  const name = basename(folder).normalize("NFD").toLowerCase().replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "_").replace(/^[^a-z]+/, "").slice(0, 32) || "my_pack";
  const encoder = new TextEncoder();
  const files = {
    "pack.yaml": encoder.encode(packFile(JSON.stringify(name))),
    "toad.vox": toadVox(),
    "pack.schema.json": encoder.encode(`${JSON.stringify(jsonSchema(), null, 2)}\n`),
  };
  Deno.mkdirSync(folder, { recursive: true });
  const taken = [...Deno.readDirSync(folder)].find(({ name }) => name in files);
  if (taken) throw new Error(`${join(folder, taken.name)} exists already: choose an empty folder`);
  for (const [file, bytes] of Object.entries(files)) Deno.writeFileSync(join(folder, file), bytes);
  return { name, folder, files: Object.keys(files) };
}
