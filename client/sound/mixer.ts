import { type Recipe, SAMPLE_HZ, synthesise } from "./synth.ts";

/** How many sounds each bus plays at once. Apart, so that a crowd can't drown one's own. */
export const VOICES = { own: 10, world: 14, background: 14 } as const;
export type Bus = keyof typeof VOICES;

/** The same sound twice within this is only louder, so the second is left out. */
const REPEAT_SECONDS = 0.04;
/** A change of volume takes about this long, or it would click. */
const FADE_SECONDS = 0.015;
/** A sum this many times full scale still comes out below it. */
const HEADROOM = 4;
const ECHO = { seconds: 0.31, share: 0.28 };

export interface Playing {
  readonly gain?: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
  /** Multiplies its speed and pitch. */
  readonly rate?: number;
  readonly afterSeconds?: number;
}

interface Voice {
  readonly recipe: Recipe;
  readonly rate: number;
  readonly startSeconds: number;
  readonly endSeconds: number;
  readonly source: AudioBufferSourceNode;
}

/** Plays recipes, a bounded number at a time, and never past full scale. */
export class Mixer {
  readonly #master: GainNode;
  readonly #inputs: Readonly<Record<Bus, AudioNode>>;
  readonly #voices: Record<Bus, Voice[]> = { own: [], world: [], background: [] };
  readonly #buffers = new WeakMap<Recipe, AudioBuffer>();
  #volume: number;

  constructor(readonly context: BaseAudioContext, volume: number) {
    this.#volume = volume;
    this.#master = new GainNode(context, { gain: gainOf(volume) });
    const sum = new GainNode(context, { gain: 1 / HEADROOM });
    sum.connect(softClipper(context)).connect(this.#master).connect(context.destination);
    this.#inputs = { own: sum, world: sum, background: echoInto(sum) };
  }

  /** From 0 to 1. */
  set volume(volume: number) {
    if (volume === this.#volume) return;
    this.#volume = volume;
    this.#master.gain.setTargetAtTime(gainOf(volume), this.context.currentTime, FADE_SECONDS);
  }

  /** On a full bus the player's own sound cuts off the one nearest its end; others are left out. */
  play(bus: Bus, recipe: Recipe, playing: Playing = {}): void {
    const { gain = 1, pan = 0, rate = 1, afterSeconds = 0 } = playing;
    const { context } = this;
    const startSeconds = context.currentTime + afterSeconds;
    const voices = this.#voices[bus].filter(({ endSeconds }) => endSeconds > context.currentTime);
    this.#voices[bus] = voices;
    const isTwin = (voice: Voice): boolean =>
      voice.recipe === recipe && Math.abs(voice.startSeconds - startSeconds) < REPEAT_SECONDS &&
      Math.abs(voice.rate / rate - 1) < 0.15;
    if (this.#volume === 0 || voices.some(isTwin)) return;
    if (voices.length === VOICES[bus]) {
      if (bus !== "own") return;
      voices.sort((a, b) => a.endSeconds - b.endSeconds).shift()!.source.stop();
    }
    const buffer = this.#bufferOf(recipe);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(new GainNode(context, { gain })).connect(panner).connect(this.#inputs[bus]);
    source.onended = () => panner.disconnect();
    source.start(startSeconds);
    const endSeconds = startSeconds + buffer.duration / rate;
    voices.push({ recipe, rate, startSeconds, endSeconds, source });
  }

  #bufferOf(recipe: Recipe): AudioBuffer {
    const known = this.#buffers.get(recipe);
    if (known) return known;
    const samples = synthesise(recipe);
    const buffer = this.context.createBuffer(1, samples.length, SAMPLE_HZ);
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(recipe, buffer);
    return buffer;
  }
}

/** The ear hears ratios, so a slider that feels even is a curve. */
function gainOf(volume: number): number {
  return volume ** 1.5;
}

/** Leaves a quiet sum as it is, and bends a loud one. */
function softClipper(context: BaseAudioContext): AudioNode {
  const curve = Float32Array.from(
    { length: 2049 },
    (_, at) => 0.95 * Math.tanh((at / 1024 - 1) * HEADROOM),
  );
  return new WaveShaperNode(context, { curve });
}

/** Gives the input of a dull, fading echo, which makes birds and the tune sound far off. */
function echoInto(output: AudioNode): AudioNode {
  const { context } = output;
  const input = new GainNode(context);
  input.connect(output);
  input.connect(new DelayNode(context, { delayTime: ECHO.seconds }))
    .connect(new BiquadFilterNode(context, { frequency: 2200, Q: -3 }))
    .connect(new GainNode(context, { gain: ECHO.share })).connect(input);
  return input;
}
