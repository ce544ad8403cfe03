/** Renders the real soundscape offline, and measures what comes out. */

import type { Entity } from "../../client/net/mod.ts";
import { createSound } from "../../client/sound/mod.ts";
import { Soundscape } from "../../client/sound/soundscape.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import { ScriptedGame } from "../../tools/contact_sheet/scripted_game.ts";

const RATE_HZ = 24_000;
const FRAME_SECONDS = 0.1;

interface Take {
  readonly seconds: number;
  /** Without one there is no island, and so no wind and no tune. */
  readonly zone?: ZoneKey;
  readonly yaw?: number;
  readonly volume?: number;
  readonly muted?: boolean;
  /** Besides the player, who stands at the origin or on the island's spawn. */
  readonly others?: Partial<Entity>[];
  /** What is before this is not measured. */
  readonly fromSeconds?: number;
  each?(game: ScriptedGame, frame: number, settings: { muted: boolean }): void;
}

/** Notes every voice that is started on a context, as when it begins and ends. */
function watchVoices(): { spans: Map<object, [number, number]> } & Disposable {
  const { prototype } = AudioBufferSourceNode;
  const { start, stop } = prototype;
  const spans = new Map<object, [number, number]>();
  prototype.start = function (when = 0): void {
    spans.set(this, [when, when + this.buffer!.duration / this.playbackRate.value]);
    start.call(this, when);
  };
  prototype.stop = function (): void {
    spans.get(this)![1] = this.context.currentTime;
    stop.call(this);
  };
  return { spans, [Symbol.dispose]: () => void Object.assign(prototype, { start, stop }) };
}

async function render(take: Take): Promise<Record<string, number>> {
  const { seconds, zone, yaw = 0, volume = 1, muted = false, others = [], fromSeconds = 0 } = take;
  const context = new OfflineAudioContext(2, seconds * RATE_HZ, RATE_HZ);
  const game = new ScriptedGame(() => context.currentTime * 1000);
  const terrain = zone && createTerrain(zone, DEFAULT_SEEDS[zone]);
  game.setEntities({ ...terrain?.layout.spawn }, ...others);
  const settings = { volume, muted };
  const soundscape = new Soundscape(context, { game, view: { terrain, yaw }, settings });
  game.subscribe((event) => soundscape.hear(event));
  using voices = watchVoices();
  for (let frame = 0; frame * FRAME_SECONDS < seconds - FRAME_SECONDS; frame++) {
    context.suspend(frame * FRAME_SECONDS).then(() => {
      take.each?.(game, frame, settings);
      soundscape.frame();
    }).finally(() => context.resume());
  }
  const buffer = await context.startRendering();
  const [left, right] = [0, 1]
    .map((side) => buffer.getChannelData(side).subarray(fromSeconds * RATE_HZ));
  const spans = [...voices.spans.values()];
  const soundingAt = (at: number): number => spans.filter(([a, b]) => a <= at && at < b).length;
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    left: loudnessOf(left),
    right: loudnessOf(right),
    voices: spans.length,
    mostAtOnce: Math.max(0, ...spans.map(([start]) => soundingAt(start))),
  };
}

function peakOf(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

function loudnessOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

/** The sound as the game's page makes it, on a real device, with every context that it opens. */
function live(muted: boolean): { contexts: AudioContext[]; settings: object; frame(): void } {
  const contexts: AudioContext[] = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  const settings = { volume: 1, muted };
  const view = { terrain: undefined, yaw: 0 };
  return { contexts, settings, frame: createSound({ game: new ScriptedGame(), view, settings }) };
}

Object.assign(globalThis, { render, live });
