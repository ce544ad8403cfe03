import { Matrix4, Sphere, Vector3 } from "three";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import type { Frame } from "../stage.ts";
import { type Actor, GESTURES } from "./actor.ts";
import type { FigureBatch, Finish } from "./figures/batch.ts";
import { Bone, BONE_COUNT } from "./figures/skeleton.ts";

const CHILL = 0x3a9cff, RAGE = 0xff3018, HURT = 0xffffff, SHEEN = 0xffffff;
/** Whoever is nearer to the camera than this thins out, so as not to fill the screen. */
const TOO_NEAR_TILES = 2.5;
const GIANT_TILES = 1.4;
const FRAMES_PER_SECOND = 6;
const HALO_RADIANS_PER_SECOND = 0.9;

const bones = Array.from({ length: BONE_COUNT }, () => new Matrix4());
const grip = [new Matrix4()];
const hover = [new Matrix4()];
const placement = new Matrix4();
const scale = new Vector3();
const bounds = new Sphere();
const finish: Finish = { skin: 0, hair: 0, shine: 0, flash: 0, flashShare: 0, opacity: 1 };

/** Adds an actor and what it holds to the batch, unless neither it nor its shadow can be seen. */
export function drawActor(actor: Actor, batch: FigureBatch, frame: Frame): void {
  actor.pointAt(0.5, bounds.center);
  actor.tip.copy(bounds.center);
  bounds.radius = actor.appearance.heightTiles * (frame.shadowFrustum ? 2 : 1) + 0.5;
  if (!frame.frustum.intersectsSphere(bounds)) return;

  const { figure, frames, pieces, skin, hair, colour, glow, shine } = actor.appearance;
  place(actor, frame);
  actor.pose.solve(figure.sculpture.joints, placement, bones);
  finish.skin = skin;
  finish.hair = hair;
  finish.shine = actor.has(Flag.Dead) ? 0 : shine;
  const clearTiles = bounds.center.distanceTo(frame.camera.position) - actor.radiusTiles;
  finish.opacity = Math.min(actor.presence * 1.5, clearTiles / TOO_NEAR_TILES * 2 - 1);
  flash(actor, frame);
  const turn = actor.has(Flag.Dead) ? 0 : Math.floor(actor.anim.seconds * FRAMES_PER_SECOND);
  batch.pose(bones, finish);
  batch.add(frames?.[turn % frames.length] ?? figure, colour, glow);
  for (const piece of pieces) batch.add(piece.figure, piece.colour, piece.glow);
  drawHeld(actor, batch, frame);
  drawHalo(actor, batch, frame);
}

function place({ track, anim, appearance, presence, entity, leaving }: Actor, frame: Frame): void {
  const whirling = anim.stance === "whirl" && !frame.reducedMotion;
  const spin = whirling ? anim.stanceSeconds / GESTURES.whirl * 4 * Math.PI : 0;
  const absence = 1 - presence;
  const isDrop = entity.kind === EntityKind.Drop;
  const size = 1 - absence * absence * (isDrop ? 0.9 : 0.3);
  placement.makeRotationY(track.yaw + spin)
    .scale(scale.setScalar(appearance.figure.voxelTiles * size))
    .setPosition(track.x, track.y + (isDrop && leaving ? absence * 1.4 : 0), track.z);
}

function flash(actor: Actor, { clockSeconds, reducedMotion }: Frame): void {
  finish.flashShare = 0;
  if (actor.flinch > 0.5) {
    finish.flash = HURT;
    // A boss is struck all the time, and would be bleached for the whole fight.
    const strength = reducedMotion || actor.radiusTiles > GIANT_TILES ? 0.2 : 0.9;
    finish.flashShare = (actor.flinch * 2 - 1) * strength;
  } else if (actor.has(Flag.Slowed)) {
    finish.flash = CHILL;
    finish.flashShare = 0.35;
  } else if (actor.has(Flag.Enraged) && !actor.has(Flag.Dead)) {
    finish.flash = RAGE;
    finish.flashShare = 0.2 + (reducedMotion ? 0 : Math.sin(clockSeconds * 6) * 0.09);
  }
}

function drawHeld(actor: Actor, batch: FigureBatch, { clockSeconds }: Frame): void {
  const { held, appearance: { figure } } = actor;
  if (!held) return;
  const [x, y, z] = figure.sculpture.joints[Bone.Grip];
  const size = held.figure.voxelTiles / figure.voxelTiles;
  grip[0].makeScale(size, size, size).setPosition(x, y, z).premultiply(bones[Bone.Grip]);
  const tipVoxels = held.hold === "bow" ? 0 : held.figure.heightTiles / held.figure.voxelTiles - 3;
  actor.tip.set(0, tipVoxels, 0).applyMatrix4(grip[0]);
  if (finish.flashShare === 0) {
    finish.flash = SHEEN;
    finish.flashShare = held.glow * (0.16 + Math.sin(clockSeconds * 3) * 0.12);
  }
  batch.pose(grip, finish);
  batch.add(held.figure, held.colour, held.glow);
}

function drawHalo(actor: Actor, batch: FigureBatch, { reducedMotion }: Frame): void {
  const { appearance: { halo }, anim } = actor;
  if (!halo || actor.has(Flag.Dead)) return;
  const seconds = reducedMotion ? 0 : anim.seconds;
  const { at, size } = halo;
  hover[0].makeRotationY(seconds * HALO_RADIANS_PER_SECOND).scale(scale.setScalar(size))
    .setPosition(at[0], at[1] + Math.sin(seconds * 2) * size * 0.7, at[2])
    .premultiply(bones[halo.bone]);
  finish.flashShare = 0;
  batch.pose(hover, finish);
  batch.add(halo.figure, halo.colour, 0);
}
