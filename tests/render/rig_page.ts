/** The real view on a page of its own, with the player put in place by hand instead of by a realm. */

import { Game } from "../../client/net/mod.ts";
import { Orbit } from "../../client/render/camera.ts";
import {
  createView,
  type QualityName,
  type View,
  type ViewSettings,
} from "../../client/render/mod.ts";
import { EntityKind, Faction } from "../../shared/entity.ts";
import { type ServerMessage, writeMessage, Writer } from "../../shared/protocol/mod.ts";
import { DAY_TICKS, growLand } from "../../shared/rules/mod.ts";
import { DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import type { Layout, Spot, ZoneKey } from "../../shared/terrain/types.ts";

const PLAYER = {
  id: 1,
  kind: EntityKind.Player,
  species: 0,
  faction: Faction.Tide,
  level: 1,
  weapon: 0,
  refine: 0,
  maxHp: 100,
  name: "Ana",
  vx: 0,
  vz: 0,
  hp: 100,
  flags: 0,
  heading: 0,
  action: 0,
  look: 0,
  helm: 0,
  charm: 0,
  title: undefined,
};

export class Rig {
  readonly game: Game = new Game();
  readonly settings = {
    quality: "lowest" as QualityName | "auto",
    reducedMotion: true,
    night: "full" as ViewSettings["night"],
  };
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly view: View;
  /** How many of each the graphics card holds. */
  readonly held = { Buffer: 0, Texture: 0, Program: 0 };
  /** Follows what the view's own orbit is told, so that it can be set outright. */
  readonly #orbit = new Orbit();

  constructor(quality: QualityName) {
    const overlay = document.createElement("div");
    this.canvas.style.cssText = "position:fixed;inset:0;width:100%;height:100%";
    overlay.style.cssText = "position:fixed;inset:0;overflow:hidden";
    document.getElementById("game")!.replaceChildren(this.canvas, overlay);
    this.settings.quality = quality;
    const { canvas, game, settings } = this;
    this.view = createView({ canvas, overlay, game, settings });
    this.#countHeld();
  }

  /** Arrives at an island's spawn, or at the landing of an islet off it. */
  sail(zone: ZoneKey, isletSeed?: number): Layout {
    const [seed, islet] = [isletSeed ?? DEFAULT_SEEDS[zone], isletSeed !== undefined];
    this.hear({ type: "welcome", id: PLAYER.id, channel: 1, zone, seed, islet });
    const { layout } = growLand(this.game.place!);
    this.stand(layout.spawn);
    return layout;
  }

  stand({ x, z }: Spot): void {
    this.game.entities.set(PLAYER.id, { ...PLAYER, x, z, guildTag: "", role: "player" });
  }

  /** From 0, the morning, up to 1. */
  setTime(shareOfDay: number): void {
    this.game.tick = Math.floor(shareOfDay * DAY_TICKS);
  }

  /** As if the channel had sent it. */
  hear(message: ServerMessage): void {
    const frame = new Writer();
    frame.u16(this.game.tick);
    writeMessage(frame, message);
    this.game.receive(frame.bytes.subarray(0, frame.length));
  }

  look(yaw: number, pitch: number, distanceTiles: number): void {
    const orbit = this.#orbit;
    for (
      const [method, amount] of [
        ["tilt", pitch - orbit.pitch],
        ["zoom", distanceTiles / orbit.distanceTiles],
      ] as const
    ) {
      orbit[method](amount);
      this.view[method](amount);
    }
    this.view.orbit(yaw - this.view.yaw);
  }

  /** Runs frames until all the land in view is loaded and the camera has come to rest. */
  async settle(minFrames = 8): Promise<void> {
    for (let frames = 0; frames < minFrames || this.view.stats.chunksPending > 0; frames++) {
      this.pass(1, 0.25);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  /** Runs frames whose draw calls do nothing, since software takes seconds to draw a far view. */
  pass(frames: number, secondsEach: number): void {
    const gl = this.canvas.getContext("webgl2")!;
    const draws = ["drawElements", "drawElementsInstanced", "drawArrays", "drawArraysInstanced"];
    for (const draw of [...draws, "clear"]) Object.assign(gl, { [draw](): void {} });
    for (let frame = 0; frame < frames; frame++) this.view.frame(secondsEach);
    for (const draw of [...draws, "clear"]) Reflect.deleteProperty(gl, draw);
  }

  /** Draws a frame and returns its red, green, blue and alpha bytes, from the bottom row up. */
  draw(): Uint8Array {
    this.view.frame(0);
    const gl = this.canvas.getContext("webgl2")!;
    const { width, height } = this.canvas;
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  /** Draws a frame, and tells what share of its bytes differ visibly from an earlier one's. */
  shareChangedSince(earlier: Uint8Array): number {
    const changed = this.draw().filter((value, at) => Math.abs(value - earlier[at]) > 3);
    return changed.length / earlier.length;
  }

  #countHeld(): void {
    const gl = this.canvas.getContext("webgl2")!;
    for (const kind of ["Buffer", "Texture", "Program"] as const) {
      const create = gl[`create${kind}`].bind(gl), remove = gl[`delete${kind}`].bind(gl);
      Object.assign(gl, {
        [`create${kind}`]: () => (this.held[kind]++, create()),
        [`delete${kind}`]: (object: object) => (this.held[kind]--, remove(object)),
      });
    }
  }
}

declare global {
  var rig: Rig;
}

globalThis.rig = new Rig(new URLSearchParams(location.search).get("quality") as QualityName);
