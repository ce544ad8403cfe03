/** Draws what is built. Structures that stand together are one mesh, made when first in range. */

import { Group, Mesh, type ShaderMaterial } from "three";
import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { Spot, Structure, Terrain } from "../../../shared/terrain/mod.ts";
import type { Shading } from "../shading/mod.ts";
import type { Frame } from "../stage.ts";
import { meshParts } from "../voxels/mod.ts";
import { assemble } from "./structures/assemble.ts";
import { Motion, MOTION_POSE } from "./structures/motion.ts";

interface Site extends Spot {
  readonly structures: Structure[];
  radiusTiles: number;
  mesh?: Mesh;
}

/** A structure this near a site's first one belongs to it. */
const SITE_TILES = 48;
/** Sites of small things are too small to see beyond this share of the view. */
const MINOR_SITE_SHARE = 0.6;
const MAJOR_KINDS = new Set(["hall", "beacon", "menhir"]);

export class Sites {
  readonly object: Group = new Group();
  readonly #material: ShaderMaterial;
  readonly #sites: Site[] = [];
  #isShaded: boolean | undefined;

  constructor(private readonly terrain: Terrain, shading: Shading) {
    this.#material = shading.voxelMaterial({ fade: true, wind: true, pose: MOTION_POSE });
    for (const structure of terrain.layout.structures) {
      const [x, z] = [structure.column / BLOCKS_PER_TILE, structure.row / BLOCKS_PER_TILE];
      const tilesTo = (site: Site): number => Math.hypot(site.x - x, site.z - z);
      const site = this.#sites.find((site) => tilesTo(site) < SITE_TILES);
      if (site) {
        site.structures.push(structure);
        site.radiusTiles = Math.max(site.radiusTiles, tilesTo(site));
      } else this.#sites.push({ x, z, radiusTiles: 0, structures: [structure] });
    }
  }

  update({ focus, quality }: Frame): void {
    if (quality.rich !== this.#isShaded) {
      this.#clear();
      this.#isShaded = quality.rich;
      // The village is by far the most work, so it is done while the game loads, wherever that is.
      this.#build(this.#sites[0]);
    }
    let mayBuild = true;
    for (const site of this.#sites) {
      const tiles = Math.hypot(site.x - focus.x, site.z - focus.z) - site.radiusTiles;
      const isMajor = site.structures.some(({ kind }) => MAJOR_KINDS.has(kind));
      const isInRange = tiles < quality.viewTiles * (isMajor ? 1 : MINOR_SITE_SHARE) ||
        tiles < SITE_TILES;
      if (isInRange && !site.mesh && mayBuild) {
        this.#build(site);
        mayBuild = false;
      }
      if (site.mesh) site.mesh.visible = isInRange;
    }
  }

  dispose(): void {
    this.#clear();
    this.#material.dispose();
  }

  #build(site: Site): void {
    const { biome, layout } = this.terrain;
    const parts = site.structures.flatMap((structure) => {
      const serial = layout.structures.filter(({ kind }) => kind === structure.kind).indexOf(
        structure,
      );
      return assemble(structure, biome, serial).map((piece) => ({
        ...piece,
        grounded: piece.part === Motion.Still,
        occlusion: this.#isShaded,
      }));
    });
    site.mesh = new Mesh(meshParts(parts), this.#material);
    site.mesh.castShadow = true;
    this.object.add(site.mesh);
  }

  #clear(): void {
    this.object.clear();
    for (const site of this.#sites) {
      site.mesh?.geometry.dispose();
      site.mesh = undefined;
    }
  }
}
