/** The building blocks of recipes. */

import type { Layer, Recipe } from "../synth.ts";

type LayerOptions = Omit<Layer, "timbre" | "hz" | "toHz" | "seconds">;
/** A pitch, or a glide from one to another. */
type Pitch = number | readonly [hz: number, toHz: number];
type Maker = (pitch: Pitch, seconds: number, options?: LayerOptions) => Layer;

function maker(timbre: Layer["timbre"]): Maker {
  return (pitch, seconds, options) => {
    const [hz, toHz] = typeof pitch === "number" ? [pitch, pitch] : pitch;
    return { timbre, hz, toHz, seconds, ...options };
  };
}

export const pure: Maker = maker("pure");
export const string: Maker = maker("string");
export const metal: Maker = maker("metal");
export const throat: Maker = maker("throat");
export const noise: Maker = maker("noise");

export function recipe(peak: number, ...layers: (Layer | Layer[])[]): Recipe {
  return { peak, layers: layers.flat() };
}

/** A layer again and again, each time so many semitones above its own pitch. */
export function run(layer: Layer, gapSeconds: number, semitones: readonly number[]): Layer[] {
  return semitones.map((step, at) => ({
    ...layer,
    hz: layer.hz * 2 ** (step / 12),
    toHz: (layer.toHz ?? layer.hz) * 2 ** (step / 12),
    afterSeconds: (layer.afterSeconds ?? 0) + at * gapSeconds,
  }));
}

/** Something heavy that lands. Its knock is what a phone's speaker can play of it. */
export function thud(hz: number, seconds: number, afterSeconds = 0): Layer[] {
  return [
    pure([hz * 2, hz / 2], seconds, { afterSeconds }),
    noise([hz * 9, hz * 3], seconds * 0.6, { afterSeconds, gain: 0.7 }),
  ];
}

/** Something that flies past. */
export function whoosh(pitch: Pitch, seconds: number, afterSeconds = 0): Layer {
  return noise(pitch, seconds, { afterSeconds, swell: 0.35, gain: 0.6 });
}
