/** The designs of packs' mobs and villagers: a built-in body in new colours, or a model. */

import { Color } from "three";
import type { Looks, Model } from "../../../../shared/content/looks.ts";
import { DYED, type Paint, VoxelModel } from "../../voxels/model.ts";
import { type Design, figureOf } from "../figures/figure.ts";
import { rigid } from "../gaits/creatures.ts";

/** A model with more faces than this is drawn with voxels of twice the size. */
const MAX_FACES = 12_000;
const RETRY_MS = 5000;
/** Paints whose hues are this near, as a share of the circle, are shades of one colour. */
const HUE_SPREAD = 0.07;

/** Rises whenever a model has arrived, or may be asked for again. */
export let modelArrivals = 0;

const models = new Map<string, Model | undefined>();
const designs = new WeakMap<Looks, readonly Design[]>();

/**
 * One design for each frame. `scale` is how many times larger than its body it is. Until its model
 * has come it has none, and asking starts the fetch.
 */
export function designsOf(looks: Looks, body: Design, scale: number): readonly Design[] {
  if (!designs.has(looks)) {
    const model = looks.model && fetched(looks.model);
    if (model === undefined && looks.model) return [];
    const size = figureOf(body);
    designs.set(
      looks,
      model
        ? framesOf(model, looks, size.radiusTiles * scale, size.heightTiles * scale)
        : [recoloured(body, looks.colors ?? [], scale)],
    );
  }
  return designs.get(looks)!;
}

function fetched(hash: string): Model | undefined {
  if (models.has(hash)) return models.get(hash);
  models.set(hash, undefined);
  fetch(`/content/${hash}`).then(async (response) => {
    if (!response.ok) throw new Error(`the model ${hash} answered ${response.status}`);
    models.set(hash, await response.json());
  }).catch(async () => {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    models.delete(hash);
  }).then(() => modelArrivals++);
}

/** It is as large as fits the body's girth, and half as tall again as the body at most. */
function framesOf(
  model: Model,
  { gait = "walk" }: Looks,
  radiusTiles: number,
  heightTiles: number,
): Design[] {
  const [width, height, depth] = model.size;
  const voxelsPerTile = Math.max((width + depth) / 4 / radiusTiles, height / heightTiles / 1.5);
  const frames = model.frames.map((runs) => voxelsOf(model, runs));
  const factor = frames.some((frame) => facesOf(frame) > MAX_FACES) ? 2 : 1;
  return frames.map((frame) => ({
    voxelsPerTile: voxelsPerTile / factor,
    gait: rigid(gait, height / factor),
    colour: model.palette[0],
    carve: (sculpture) => sculpture.cast(factor > 1 ? frame.coarsen(factor, 0.1) : frame),
  }));
}

function voxelsOf(
  { size: [width, height, depth], palette }: Model,
  runs: readonly number[],
): VoxelModel {
  const voxels = new VoxelModel(width, height, depth);
  for (let run = 0, at = 0; run < runs.length; run += 2) {
    for (const end = at + runs[run]; at < end; at++) {
      const row = Math.floor(at / width);
      voxels.set(at % width, row / depth, row % depth, palette[runs[run + 1] - 1] ?? null);
    }
  }
  return voxels;
}

function facesOf(voxels: VoxelModel): number {
  let faces = 0;
  voxels.repaint((paint, x, y, z) => {
    const ahead = [voxels.get(x + 1, y, z), voxels.get(x, y + 1, z), voxels.get(x, y, z + 1)];
    faces += 2 * ahead.filter((other) => other === undefined).length;
    return paint;
  });
  return faces;
}

interface Hsl {
  h: number;
  s: number;
  l: number;
}

function hslOf(paint: Paint): Hsl {
  return new Color().setHex(paint & 0xffffff, "srgb-linear").getHSL(
    { h: 0, s: 0, l: 0 },
    "srgb-linear",
  );
}

function isShadeOf(a: Hsl, b: Hsl): boolean {
  const [aIsGrey, bIsGrey] = [a, b].map(({ s, l }) => s * (1 - Math.abs(2 * l - 1)) < 0.1);
  const apart = Math.abs(a.h - b.h);
  return Math.abs(a.l - b.l) < 0.32 &&
    (aIsGrey || bIsGrey ? aIsGrey === bIsGrey : Math.min(apart, 1 - apart) < HUE_SPREAD);
}

/** Each new colour replaces one of the body's, from the most used, in all its shades. */
function recoloured(body: Design, colors: readonly number[], scale: number): Design {
  if (colors.length === 0 && scale === 1) return body;
  const mains: Hsl[] = [];
  const changed = new Map<Paint, Paint>();
  for (const paint of figureOf(body).sculpture.paints().filter((paint) => !(paint & DYED))) {
    const own = hslOf(paint);
    if (!mains.some((main) => isShadeOf(own, main))) mains.push(own);
    const family = mains.findIndex((main) => isShadeOf(own, main));
    if (family >= colors.length) continue;
    const { h, s, l } = hslOf(colors[family]);
    const shade = new Color().setHSL(h, s, l + (own.l - mains[family].l) * 0.8, "srgb-linear");
    changed.set(paint, paint & ~0xffffff | shade.getHex("srgb-linear"));
  }
  return {
    ...body,
    voxelsPerTile: body.voxelsPerTile / scale,
    colour: colors[0] ?? body.colour,
    carve(sculpture): void {
      body.carve(sculpture);
      sculpture.repaint((paint) => changed.get(paint) ?? paint);
    },
  };
}
