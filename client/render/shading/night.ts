/** How the light changes from day, through twilight, to night. */

import { Color, MathUtils, Vector3 } from "three";
import { DAWN, DUSK, timeOfDay } from "../../../shared/rules/mod.ts";
import type { Look } from "./look.ts";

/** Shares of the day: from daylight to twilight, and from twilight to night. */
const SUNSET_SHARE = 0.05;
const NIGHTFALL_SHARE = 0.03;
/** The light changes in steps, since shadows shimmer under a sun that moves in every frame. */
const STEPS = 100;
/** At this darkness the moon takes over from the sun, and neither throws a shadow. */
const MOONRISE = 1.5;
/** Both are drawn lower than their light comes from, where the camera can see them. */
const MOON = { light: new Vector3(-0.62, 0.74, -0.3), disc: new Vector3(-0.7, 0.2, -0.68) };
const SOFT_DAYLIGHT_SHARE = 0.42;

/** Each colour at twilight, and at night. */
const LAND = {
  sunLight: [0xc87428, 0x2c4058],
  skyLight: [0x9884b4, 0x485c94],
  bounceLight: [0x987884, 0x404c78],
} as const;
const SKY = {
  zenith: [0x3c54a8, 0x060c2c],
  horizon: [0xffb488, 0x243c74],
  sunGlow: [0xffc860, 0x5874b0],
  white: [0xffc4b0, 0x4c6098],
} as const;
/** These multiply the island's own. */
const WATER = { shallowWater: [0xe0b0c0, 0x486098], deepWater: [0xff98b0, 0x603c60] } as const;

type ColourName = keyof typeof LAND | keyof typeof SKY | keyof typeof WATER;

export interface Light extends Record<ColourName, Color> {
  readonly direction: Vector3;
  /** Towards the sun or the moon as it is drawn. */
  readonly disc: Vector3;
  /** How brightly lamps burn and stars shine, from 0 to 1. */
  readonly lamps: number;
  readonly stars: number;
}

/** 0 by day, 1 at twilight and 2 at night, and what lies between. */
export function darknessAt(tick: number): number {
  const time = timeOfDay(tick);
  const intoNight = Math.min(time - DUSK, DAWN - time) + 0.01;
  const darkness = 1 + intoNight / (intoNight < 0 ? SUNSET_SHARE : NIGHTFALL_SHARE);
  return Math.round(MathUtils.clamp(darkness, 0, 2) * STEPS) / STEPS;
}

export function lightOf(look: Look, darkness: number, isSoft: boolean): Light {
  const { clamp, lerp, smoothstep } = MathUtils;
  const [sunset, nightfall] = [Math.min(darkness, 1), Math.max(darkness - 1, 0)];
  const colours = {} as Record<ColourName, Color>;
  for (const [key, [twilight, night]] of Object.entries({ ...LAND, ...SKY, ...WATER })) {
    const name = key as ColourName;
    const day = new Color(name === "white" ? 0xffffff : look[name]);
    const at = (hex: number): Color =>
      name in WATER ? new Color(hex).multiply(day) : new Color(hex);
    colours[name] = day.clone().lerp(at(twilight), sunset).lerp(at(night), nightfall)
      .lerp(day, isSoft ? SOFT_DAYLIGHT_SHARE * (name in SKY ? 0.3 : 1) : 0);
  }
  colours.sunLight.multiplyScalar(clamp(Math.abs(darkness - MOONRISE) / 0.4, 0, 1));

  const [x, y, z] = look.sunDirection;
  const moonHeight = lerp(-0.08, MOON.disc.y, smoothstep(darkness, MOONRISE, 2));
  const isMoonlit = darkness >= MOONRISE;
  const direction = isMoonlit ? MOON.light.clone() : new Vector3(x, lerp(y, 0.32, sunset), z);
  const disc = isMoonlit
    ? MOON.disc.clone().setY(moonHeight)
    : new Vector3(x, lerp(y, 0.08, sunset) - nightfall * 0.32, z);
  return {
    ...colours,
    direction: direction.normalize(),
    disc: disc.normalize(),
    lamps: smoothstep(darkness, 0.6, 1.8) * (isSoft ? 0.7 : 1),
    stars: smoothstep(darkness, 1.2, 2),
  };
}
