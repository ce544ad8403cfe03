import { ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import { growIsland } from "../../shared/rules/mod.ts";
import type { Focus, PortrayedChannel } from "../state.ts";
import { Atlas } from "./atlas.ts";
import { Camera } from "./camera.ts";
import { Markers } from "./markers.ts";
import { Overlay } from "./overlay.ts";

/** The map on its canvas. It is drawn again only while something on it changes. */
export class LiveMap {
  readonly camera: Camera;
  readonly #context: CanvasRenderingContext2D;
  readonly #overlay: Overlay;
  readonly #markers = new Markers();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #atlas: Atlas | undefined;
  #following: string | undefined;
  /** The view that the canvas holds, or undefined if it must be drawn whatever the view. */
  #drawnView: string | undefined;
  #animation = 0;

  constructor(canvas: HTMLCanvasElement, onDrag: () => void) {
    this.#context = canvas.getContext("2d", { alpha: false })!;
    this.#overlay = new Overlay(this.#context);
    this.camera = new Camera(canvas, onDrag);
    this.camera.fitIsland();
    let lastMs = performance.now();
    const animate = (nowMs: number): void => {
      this.#animation = requestAnimationFrame(animate);
      this.#advance(this.#reducedMotion.matches ? Infinity : Math.max(0, nowMs - lastMs) / 1000);
      lastMs = nowMs;
    };
    animate(lastMs);
  }

  show(channels: readonly PortrayedChannel[], { zone, channelId, following }: Focus): void {
    if (!ZONE_KEYS.includes(zone)) return;
    const shown = channels.filter((channel) =>
      channel.zone === zone && channel.id === (channelId ?? channel.id)
    );
    // Channels on another seed are on another island, whatever their zone.
    const seed = shown.find(({ portrait }) => portrait)?.seed ??
      (this.#atlas?.terrain.zone === zone ? this.#atlas.terrain.seed : ZONES[zone].seed);
    if (this.#atlas?.terrain.zone !== zone || this.#atlas.terrain.seed !== seed) {
      this.#atlas?.close();
      this.#atlas = new Atlas(growIsland(zone, seed), () => this.#drawnView = undefined);
      // The same place on another island may be open sea.
      if (following === undefined) this.camera.fitIsland();
    }
    this.#markers.show(shown.filter((channel) => channel.seed === seed));
    this.#following = following;
    this.#drawnView = undefined;
  }

  showWholeIsland(): void {
    this.#following = undefined;
    this.camera.fitIsland();
  }

  /** The whole island, if nobody is on it. */
  showPlayers(): void {
    this.#following = undefined;
    if (this.#markers.players.length > 0) this.camera.fit(this.#markers.players);
    else this.camera.fitIsland();
  }

  stop(): void {
    cancelAnimationFrame(this.#animation);
    this.#atlas?.close();
  }

  #advance(seconds: number): void {
    const hasMoved = this.#markers.interpolate(seconds);
    const followed = this.#markers.players.find(({ name }) => name === this.#following);
    if (followed) this.camera.centreOn(followed);
    const { viewport } = this.camera;
    const view = [
      viewport.width,
      viewport.height,
      viewport.pixelsPerTile,
      viewport.left(0),
      viewport.top(0),
    ]
      .join();
    if (!this.#atlas || !hasMoved && view === this.#drawnView) return;

    const { canvas } = this.#context;
    const [width, height] = [viewport.width, viewport.height].map((side) =>
      Math.round(side * devicePixelRatio)
    );
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const isWhole = this.#atlas.draw(this.#context, viewport);
    this.#overlay.draw(viewport, this.#atlas.terrain.layout, this.#markers, followed);
    this.#drawnView = view;
    canvas.ariaBusy = String(!isWhole);
  }
}
