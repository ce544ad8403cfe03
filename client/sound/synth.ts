/** Turns a recipe into samples. It is plain arithmetic, and needs no browser. */

export const SAMPLE_HZ = 24_000;

/** One strand of a sound. It swells, then dies away; its pitch glides from `hz` to `toHz`. */
export interface Layer {
  /** A pure tone, a struck string, struck metal, a throat, or noise about the pitch. */
  readonly timbre: "pure" | "string" | "metal" | "throat" | "noise";
  readonly hz: number;
  readonly toHz?: number;
  readonly seconds: number;
  readonly afterSeconds?: number;
  /** The share of its length that it takes to swell. Without one it is struck. */
  readonly swell?: number;
  /** Against the other layers; 1 by default. */
  readonly gain?: number;
  /** How fast its pitch and loudness tremble. */
  readonly flutterHz?: number;
}

export interface Recipe {
  /** Its highest sample, up to 1. */
  readonly peak: number;
  readonly layers: readonly Layer[];
}

/** Gives the next sample, at a pitch and at a share of the layer's length. */
type Oscillator = (hz: number, share: number) => number;

const TURN = 2 * Math.PI;
/** Anything sharper than this clicks. */
const STRIKE_SECONDS = 0.003;

/** Sines at multiples of the pitch. The higher ones are fainter, and die sooner. */
function partials(...ratios: number[]): Oscillator {
  let radians = 0;
  return (hz, share) => {
    radians += TURN * hz / SAMPLE_HZ;
    let sum = 0, gain = 1;
    for (const ratio of ratios) {
      if (hz * ratio > SAMPLE_HZ / 2 || gain < 0.002) break;
      sum += Math.sin(radians * ratio) * gain;
      gain *= 0.55 * (1 - share) * (1 - share);
    }
    return sum;
  };
}

/** A state-variable band-pass filter, which stays stable while its pitch moves. */
function band(damping: number): (input: number, hz: number) => number {
  let first = 0, second = 0;
  return (input, hz) => {
    // Near enough to the tangent, and far quicker.
    const radians = Math.PI * hz / SAMPLE_HZ, slope = radians * (1 + radians * radians / 2.5);
    const passed = (first + slope * (input - second)) / (1 + slope * (slope + damping));
    second += 2 * slope * passed;
    first = 2 * passed - first;
    return passed;
  };
}

const OSCILLATORS: Readonly<Record<Layer["timbre"], () => Oscillator>> = {
  pure: () => partials(1),
  string: () => partials(1, 2, 3, 4),
  metal: () => partials(1, 2.76, 5.4),
  throat() {
    const mouth = band(0.5);
    let phase = 0;
    return (hz, share) => {
      phase = (phase + hz * (0.7 + Math.random() * 0.6) / SAMPLE_HZ) % 1;
      return mouth(phase * 2 - 1, 250 + hz * (2 + 2 * Math.sin(share * Math.PI))) * 1.5;
    };
  },
  noise() {
    const first = band(1), second = band(1);
    // A low band holds less of the noise, which the root makes up for.
    return (hz) => second(first(Math.random() * 2 - 1, hz), hz) * Math.sqrt(SAMPLE_HZ / hz) * 0.8;
  },
};

function mixIn(samples: Float32Array, layer: Layer): void {
  const { hz, toHz = hz, seconds, afterSeconds = 0, gain = 1, flutterHz = 0 } = layer;
  const swell = layer.swell ?? STRIKE_SECONDS / seconds;
  const oscillate = OSCILLATORS[layer.timbre]();
  const start = Math.floor(afterSeconds * SAMPLE_HZ), length = Math.floor(seconds * SAMPLE_HZ);
  const glide = (toHz / hz) ** (1 / length);
  for (let at = 0, pitch = hz; at < length; at++, pitch *= glide) {
    const share = at / length;
    const left = share < swell ? share / swell : (1 - share) / (1 - swell);
    const envelope = layer.swell ? left * left * (3 - 2 * left) : left * left * left;
    const flutter = flutterHz && Math.sin(TURN * flutterHz * at / SAMPLE_HZ);
    const sample = oscillate(pitch * (1 + flutter * 0.04), share);
    samples[start + at] += sample * envelope * gain * (1 + flutter * 0.5);
  }
}

export function synthesise({ peak, layers }: Recipe): Float32Array<ArrayBuffer> {
  const ends = layers.map(({ afterSeconds = 0, seconds }) => afterSeconds + seconds);
  const samples = new Float32Array(Math.ceil(Math.max(...ends) * SAMPLE_HZ) + 1);
  for (const layer of layers) mixIn(samples, layer);
  let highest = 0;
  for (let at = 0; at < samples.length; at++) highest = Math.max(highest, Math.abs(samples[at]));
  for (let at = 0; at < samples.length; at++) samples[at] *= peak / highest;
  return samples;
}
