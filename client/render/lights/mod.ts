/** What shines: lamps and fires at night, the lighthouse's beam, and the summit's beacon. */

import { Color, Vector3 } from "three";
import { Faction } from "../../../shared/entity.ts";
import { areaOf } from "../../../shared/rules/mod.ts";
import type { Game } from "../../net/mod.ts";
import { disposeMeshes } from "../meshes.ts";
import { FACTION_LIGHTS } from "../shading/mod.ts";
import type { Frame, Layer, Stage } from "../stage.ts";
import { Glows } from "./glows.ts";
import { type Lamp, lampsOf } from "./lamps.ts";

const PILLAR = new Vector3(0, 150, 0);
const PILLAR_RADIUS_TILES = 1.7;
const SWEEP_TILES = 60;
const COLOURS = FACTION_LIGHTS.map((hex) => new Color(hex));

const point = new Vector3();

export class Lights implements Layer {
  readonly object: Glows["mesh"];
  readonly #glows: Glows;
  readonly #lamps: readonly Lamp[];
  /** An islet has none. */
  readonly #beacon: Lamp | undefined;

  constructor(private readonly stage: Stage, private readonly game: Pick<Game, "beacon">) {
    this.#glows = new Glows(stage.shading);
    this.object = this.#glows.mesh;
    this.#lamps = lampsOf(stage.terrain);
    this.#beacon = this.#lamps.find(({ kind }) => kind === "beacon");
  }

  update(frame: Frame): void {
    const { lampMap, uniforms: { uLamps, uContest } } = this.stage.shading;
    if (uLamps.value > 0) {
      lampMap.show(this.#lamps, frame.focus);
      for (const lamp of this.#lamps) this.#shine(lamp, frame);
    }
    uContest.value.z = 0;
    if (this.#beacon) this.#showBeacon(this.#beacon);
    this.#glows.flush();
  }

  dispose(): void {
    disposeMeshes(this.object);
  }

  #shine({ kind, flame, haloTiles, colour, x }: Lamp, { focus, quality }: Frame): void {
    const { uLamps, uSeconds: { value: seconds } } = this.stage.shading.uniforms;
    const strength = uLamps.value *
      Math.min(1, 2 - flame.distanceTo(focus) / quality.viewTiles * 3);
    if (haloTiles === 0 || strength <= 0) return;
    const flicker = kind === "campfire" ? Math.sin(seconds * 9 + x) * Math.sin(seconds * 5.3) : 0;
    this.#glows.add(flame, haloTiles, colour, strength * (0.8 + flicker * 0.15));
    if (kind !== "lighthouse") return;
    point.set(Math.sin(seconds * 0.4), 0, Math.cos(seconds * 0.4)).multiplyScalar(SWEEP_TILES);
    this.#glows.add(flame, 1.6, colour, strength * 0.3, point);
    this.#glows.add(flame, 1.6, colour, strength * 0.3, point.negate());
  }

  /** In a contest the factions' pillars circle each other, and flare in turn. */
  #showBeacon({ flame }: Lamp): void {
    const { beacon } = this.game;
    if (!beacon) return;
    if (!beacon.contested) {
      const colour = COLOURS[beacon.holder] ?? COLOURS[Faction.None];
      const strength = beacon.holder ? 1 : 0.5;
      return this.#glows.add(flame, PILLAR_RADIUS_TILES, colour, strength, PILLAR, 0.9);
    }
    const { shading: { uniforms: { uContest, uSeconds } }, terrain } = this.stage;
    const { x, z, radiusTiles } = areaOf(terrain, "summit");
    uContest.value.set(x, z, radiusTiles);
    for (const faction of [Faction.Tide, Faction.Ember]) {
      const turn = uSeconds.value * 3 + faction * Math.PI;
      point.set(Math.cos(turn), 0, Math.sin(turn)).multiplyScalar(1.3).add(flame);
      const strength = 0.75 + 0.25 * Math.sin(turn * 2 + faction * Math.PI);
      this.#glows.add(point, PILLAR_RADIUS_TILES, COLOURS[faction], strength, PILLAR, 0.9);
    }
  }
}
