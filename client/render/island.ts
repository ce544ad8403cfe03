import { MathUtils, type Ray, Scene, Vector3 } from "three";
import { BLOCKS_PER_TILE, CHUNK_TILES, ISLAND_COLUMNS } from "../../shared/constants.ts";
import { type Zone, ZONES } from "../../shared/content/mod.ts";
import { sideTilesOf, type Terrain } from "../../shared/terrain/mod.ts";
import type { Game } from "../net/mod.ts";
import { createBodies } from "./bodies/mod.ts";
import { GroundLayer, MeshWorkers, PieceStream } from "./ground/mod.ts";
import { Lights } from "./lights/mod.ts";
import { pickGround } from "./pick_ground.ts";
import { createProps } from "./props/mod.ts";
import { fadedTiles, type Look, lookOf, SEA_TILES, type Shading } from "./shading/mod.ts";
import { createSky } from "./sky/mod.ts";
import type { BodiesLayer, Frame, Layer, PropsLayer, Stage } from "./stage.ts";
import type { Picked } from "./types.ts";

/** Taking in new chunks may use this share of a frame's time, and always this much. */
const LOADING_SHARE = 0.15;
const MIN_LOADING_MS = 2;
const MAX_PICK_TILES = 320;
/** A body this far behind the ground's surface can still be clicked: its feet are in the grass. */
const PICK_SLACK_TILES = 1;

/** Everything that is drawn of one island, or islet. */
export class Island implements Stage {
  readonly scene: Scene = new Scene();
  readonly terrain: Terrain;
  /** What it was built from. */
  readonly content: Zone;
  readonly look: Look;
  readonly shading: Shading;
  readonly ground: GroundLayer;
  readonly stream: PieceStream;
  readonly bodies: BodiesLayer;

  readonly #game: Game;
  readonly #props: PropsLayer;
  readonly #layers: readonly Layer[];
  readonly #shownDepleted = new Set<number>();
  #nodesChanged = true;
  readonly #unsubscribe: () => void;

  constructor(terrain: Terrain, shading: Shading, game: Game, overlay: HTMLElement) {
    this.terrain = terrain;
    this.content = ZONES[terrain.zone];
    this.shading = shading;
    this.#game = game;
    this.look = lookOf(terrain);
    this.ground = new GroundLayer(shading);
    this.#props = createProps(this);
    this.bodies = createBodies(this, { game, overlay });
    this.#layers = [this.ground, this.#props, this.bodies, createSky(this), new Lights(this, game)];
    this.scene.add(...this.#layers.map(({ object }) => object));
    this.stream = new PieceStream(new MeshWorkers(this.terrain), {
      add: (piece) => {
        this.ground.add(piece);
        if (piece.chunk) this.#props.addChunk(piece.x, piece.z, piece.chunk);
      },
      remove: (id) => {
        this.ground.remove(id);
        if (!id.far) this.#props.removeChunk(id.x, id.z);
      },
    }, sideTilesOf(terrain) / CHUNK_TILES);
    this.#unsubscribe = game.subscribe(({ type }) => {
      this.#nodesChanged ||= type === "nodes" || type === "welcome";
    });
  }

  readonly groundAt = (x: number, z: number): number => {
    const column = MathUtils.clamp(Math.floor(x * BLOCKS_PER_TILE), 0, ISLAND_COLUMNS - 1);
    const row = MathUtils.clamp(Math.floor(z * BLOCKS_PER_TILE), 0, ISLAND_COLUMNS - 1);
    const blocks = this.ground.heightAt(column, row) ?? this.terrain.heightAt(column, row);
    return blocks / BLOCKS_PER_TILE;
  };

  /** The ground, or the sea where that is higher. */
  readonly surfaceAt = (x: number, z: number): number => Math.max(SEA_TILES, this.groundAt(x, z));

  update(frame: Frame): void {
    const { focus, quality, seconds } = frame;
    // All of an islet is within the view of any quality that has far land.
    this.stream.follow(focus.x, focus.z, quality.viewTiles, quality.farLand && !this.terrain.islet);
    const untilMs = performance.now() + Math.max(MIN_LOADING_MS, seconds * 1000 * LOADING_SHARE);
    this.stream.deliver(() => performance.now() < untilMs);
    if (this.#nodesChanged) this.#showNodes();
    for (const layer of this.#layers) layer.update(frame);
  }

  /** Bodies win over nodes: in a fight among trees, a click is meant for the foe. */
  pick(ray: Ray): Picked | undefined {
    const at = (tiles: number): { x: number; z: number } => {
      const { x, z } = ray.at(tiles, new Vector3());
      return { x, z };
    };
    const groundTiles = pickGround(ray, this.surfaceAt, MAX_PICK_TILES);
    const reachTiles = (groundTiles ?? Infinity) + PICK_SLACK_TILES;
    const body = this.bodies.pick(ray);
    if (body && body.distanceTiles < reachTiles) {
      return { kind: "entity", id: body.id, ...at(body.distanceTiles) };
    }
    const skipTiles = fadedTiles(ray, this.shading.uniforms.uFocus.value);
    const node = this.#props.pick(ray.clone().recast(skipTiles));
    if (node && skipTiles + node.distanceTiles < reachTiles) {
      return { kind: "node", id: node.id, ...at(skipTiles + node.distanceTiles) };
    }
    return groundTiles === undefined ? undefined : { kind: "ground", ...at(groundTiles) };
  }

  dispose(): void {
    this.#unsubscribe();
    this.stream.dispose();
    for (const layer of this.#layers) layer.dispose();
  }

  #showNodes(): void {
    this.#nodesChanged = false;
    const { depleted } = this.#game;
    for (const id of this.#shownDepleted) {
      if (depleted.has(id)) continue;
      this.#shownDepleted.delete(id);
      this.#props.setDepleted(id, false);
    }
    for (const id of depleted) {
      if (this.#shownDepleted.has(id)) continue;
      this.#shownDepleted.add(id);
      this.#props.setDepleted(id, true);
    }
  }
}
