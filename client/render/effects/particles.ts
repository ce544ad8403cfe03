import {
  BoxGeometry,
  type BufferGeometry,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
  type Vector3Like,
} from "three";
import { Instances } from "../instances.ts";
import type { Shading } from "../shading/mod.ts";
import { type Burst, Shape } from "./burst.ts";
import { CUBE_SHADERS, SPRITE_SHADERS } from "./particle_glsl.ts";

const MAX_CUBES = 900;
const MAX_SPRITES = 300;

// A particle's fields. The first twelve are the shaders' `place`, `motion` and `look`.
const X = 0, Y = 1, Z = 2, SIZE = 3;
const VX = 4, VY = 5, VZ = 6, SHAPE = 7;
const COLOUR = 8, AGE_SHARE = 9, TWIST = 10, AGEING = 11;
const GRAVITY = 12, DRAG = 13;
const FIELDS = 14;

/** Particles of one geometry, in one draw call. When it is full, new ones are not made. */
class ParticlePool extends Instances {
  constructor(shape: BufferGeometry, material: ShaderMaterial, readonly capacity: number) {
    super(shape, material, { place: 4, motion: 4, look: 4, physics: 2 });
  }

  add(burst: Burst, at: Vector3Like, drift: Vector3Like, colour: number, radians: number): void {
    if (this.count === this.capacity) return;
    const { radiusTiles = 0, outwards = 0, around = 0, upwards = 0, heightTiles = 0 } = burst;
    const vary = (): number => 1 + (Math.random() * 2 - 1) * (burst.variety ?? 0.4);
    const sine = Math.sin(radians), cosine = Math.cos(radians);
    const { clearTiles = 0, filled } = burst;
    const reach = clearTiles + (radiusTiles - clearTiles) * (filled ? Math.sqrt(Math.random()) : 1);
    const speed = outwards * vary();
    const base = this.push();
    const fields = this.floats;
    fields[base + X] = at.x + sine * reach;
    fields[base + Y] = at.y + heightTiles * Math.random();
    fields[base + Z] = at.z + cosine * reach;
    fields[base + SIZE] = burst.sizeTiles * vary();
    fields[base + VX] = drift.x + sine * speed + cosine * around;
    fields[base + VY] = drift.y + upwards * vary();
    fields[base + VZ] = drift.z + cosine * speed - sine * around;
    fields[base + SHAPE] = burst.shape;
    fields[base + COLOUR] = colour;
    fields[base + AGE_SHARE] = 0;
    fields[base + TWIST] = Math.random();
    fields[base + AGEING] = 1 / (burst.seconds * vary());
    fields[base + GRAVITY] = burst.gravity ?? 0;
    fields[base + DRAG] = burst.drag ?? 0;
  }

  advance(seconds: number): void {
    const fields = this.floats;
    for (let base = (this.count - 1) * FIELDS; base >= 0; base -= FIELDS) {
      fields[base + AGE_SHARE] += fields[base + AGEING] * seconds;
      if (fields[base + AGE_SHARE] >= 1) {
        const last = --this.count * FIELDS;
        fields.copyWithin(base, last, last + FIELDS);
        continue;
      }
      const kept = Math.exp(-fields[base + DRAG] * seconds);
      fields[base + VY] -= fields[base + GRAVITY] * seconds;
      for (let axis = 0; axis < 3; axis++) {
        fields[base + VX + axis] *= kept;
        fields[base + X + axis] += fields[base + VX + axis] * seconds;
      }
    }
  }
}

const STILL = { x: 0, y: 0, z: 0 };

/** Solid chips and soft lights that fly, fall and fade. */
export class Particles {
  /** The share of each burst that is made. */
  density = 1;
  readonly #cubes: ParticlePool;
  readonly #sprites: ParticlePool;

  constructor(shading: Shading) {
    const soft = { ...SPRITE_SHADERS, transparent: true, depthWrite: false };
    this.#cubes = new ParticlePool(new BoxGeometry(), shading.material(CUBE_SHADERS), MAX_CUBES);
    this.#sprites = new ParticlePool(new PlaneGeometry(), shading.material(soft), MAX_SPRITES);
    this.#sprites.mesh.renderOrder = 2;
  }

  get meshes(): Mesh[] {
    return [this.#cubes.mesh, this.#sprites.mesh];
  }

  /** `colour` is for a burst that has none of its own. `drift` is added to every velocity. */
  emit(burst: Burst, at: Vector3Like, colour = 0xffffff, drift: Vector3Like = STILL): void {
    const pool = burst.shape <= Shape.Streak ? this.#cubes : this.#sprites;
    const count = Math.ceil((burst.count ?? 1) * this.density);
    const start = Math.random();
    for (let made = 0; made < count; made++) {
      const own = burst.colours?.[Math.floor(Math.random() * burst.colours.length)];
      pool.add(burst, at, drift, own ?? colour, (start + made / count) * 2 * Math.PI);
    }
  }

  advance(seconds: number): void {
    this.#cubes.advance(seconds);
    this.#sprites.advance(seconds);
  }

  clear(): void {
    this.#cubes.count = this.#sprites.count = 0;
  }

  upload(): void {
    this.#cubes.upload();
    this.#sprites.upload();
  }
}
