import { Euler, Matrix4, Quaternion, Vector3 } from "three";

/**
 * Every figure has the same bones and uses those it needs. A beast's arms are its forelegs, and a
 * cape is a tail. A figure faces +z, so its left is +x.
 */
export enum Bone {
  Root,
  Body,
  Head,
  Eyes,
  Tail,
  LeftArm,
  RightArm,
  LeftLeg,
  RightLeg,
  /** Where the right hand holds things. */
  Grip,
}

/** Each bone's parent, which comes before it. */
const PARENTS: readonly (Bone | undefined)[] = [
  undefined,
  Bone.Root,
  Bone.Body,
  Bone.Head,
  Bone.Body,
  Bone.Body,
  Bone.Body,
  Bone.Root,
  Bone.Root,
  Bone.RightArm,
];

export const BONE_COUNT = PARENTS.length;

/** In voxels. */
export type Point = readonly [x: number, y: number, z: number];

const TURN = 0, SHIFT = 3, STRETCH = 6, VALUES_PER_BONE = 9;

const angles = new Euler();
const rotation = new Quaternion();
const scale = new Vector3();
const place = new Vector3();
const local = new Matrix4();
const toJoint = new Matrix4();

/** How far each bone is from rest. Every change adds to the ones before, so poses are layered. */
export class Pose {
  readonly #values = new Float32Array(BONE_COUNT * VALUES_PER_BONE);

  rest(): void {
    this.#values.fill(0);
  }

  /** Positive pitch tips a head forward and swings a hanging limb back; positive roll, to +x. */
  turn(bone: Bone, pitch: number, yaw = 0, roll = 0): this {
    return this.#add(bone * VALUES_PER_BONE + TURN, pitch, yaw, roll);
  }

  /** Turns both arms alike; positive `spread` lifts them away from the body. */
  arms(pitch: number, spread = 0): this {
    return this.turn(Bone.LeftArm, pitch, 0, spread).turn(Bone.RightArm, pitch, 0, -spread);
  }

  legs(pitch: number, spread = 0): this {
    return this.turn(Bone.LeftLeg, pitch, 0, spread).turn(Bone.RightLeg, pitch, 0, -spread);
  }

  /** In voxels. */
  shift(bone: Bone, x: number, y: number, z: number): this {
    return this.#add(bone * VALUES_PER_BONE + SHIFT, x, y, z);
  }

  /** Taller by a share, or shorter; and thinner or wider by `give` of that. */
  stretch(bone: Bone, share: number, give = 0.5): this {
    return this.#add(bone * VALUES_PER_BONE + STRETCH, -share * give, share, -share * give);
  }

  approach(other: Pose, share: number): void {
    const values = this.#values;
    for (let at = 0; at < values.length; at++) {
      values[at] += (other.#values[at] - values[at]) * share;
    }
  }

  /** Writes each bone's matrix from the figure's voxels to the world. */
  solve(joints: readonly Point[], placement: Matrix4, out: readonly Matrix4[]): void {
    const values = this.#values;
    for (let bone = 0; bone < BONE_COUNT; bone++) {
      const at = bone * VALUES_PER_BONE;
      const joint = joints[bone];
      // The grip turns in the opposite order, so that its roll can undo the arm's.
      const order = bone === Bone.Grip ? "ZXY" : "YXZ";
      rotation.setFromEuler(angles.set(values[at], values[at + 1], values[at + 2], order));
      scale.fromArray(values, at + STRETCH).addScalar(1);
      place.fromArray(joint).x += values[at + SHIFT];
      place.y += values[at + SHIFT + 1];
      place.z += values[at + SHIFT + 2];
      local.compose(place, rotation, scale)
        .multiply(toJoint.makeTranslation(-joint[0], -joint[1], -joint[2]));
      const parent = PARENTS[bone];
      out[bone].multiplyMatrices(parent === undefined ? placement : out[parent], local);
    }
  }

  #add(at: number, x: number, y: number, z: number): this {
    this.#values[at] += x;
    this.#values[at + 1] += y;
    this.#values[at + 2] += z;
    return this;
  }
}
