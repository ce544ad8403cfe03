import { CHUNK_TILES, ISLAND_CHUNKS } from "../../../shared/constants.ts";
import { FAR_PIECES, type Piece, type PieceId } from "./build_piece.ts";
import type { Builder } from "./workers.ts";

/** What is wanted is worked out again after the player has moved this far. */
const REPLAN_TILES = 4;
/** A chunk stays until it is this far out of view, so that walking to and fro reloads nothing. */
const KEEP_TILES = CHUNK_TILES;
/** Play can start once the land within this distance is there. */
const START_TILES = 64;
/** Built, and waiting for a frame to take them. */
const MAX_WAITING = 256;

export interface StreamSink {
  add(piece: Piece): void;
  remove(id: PieceId): void;
}

/** A number that no other piece has. */
export function pieceKey({ far, x, z }: PieceId): number {
  return ((far ? ISLAND_CHUNKS : 0) + z) * ISLAND_CHUNKS + x;
}

/** From a point to the nearest part of a chunk. */
export function tilesToChunk(x: number, z: number, chunkX: number, chunkZ: number): number {
  const across = Math.max(0, chunkX * CHUNK_TILES - x, x - (chunkX + 1) * CHUNK_TILES);
  const along = Math.max(0, chunkZ * CHUNK_TILES - z, z - (chunkZ + 1) * CHUNK_TILES);
  return Math.sqrt(across * across + along * along);
}

/** Decides which pieces are loaded: nearest first, a few each frame, and dropped once far behind. */
export class PieceStream {
  readonly #loaded = new Map<number, PieceId>();
  /** Being built, or built and waiting. */
  readonly #ordered = new Set<number>();
  readonly #waiting: Piece[] = [];
  /** Not yet requested; the nearest is last. */
  #wanted: PieceId[] = [];
  #neededToStart: number[] = [];
  #plan = { x: NaN, z: NaN, viewTiles: 0, farLand: false };

  constructor(
    private readonly builder: Builder,
    private readonly sink: StreamSink,
    private readonly sideChunks: number = ISLAND_CHUNKS,
  ) {}

  get pending(): number {
    return this.#wanted.length + this.#ordered.size;
  }

  /** The share of the land near the player that is loaded. */
  get progress(): number {
    const there = this.#neededToStart.filter((key) => this.#loaded.has(key));
    return there.length / Math.max(1, this.#neededToStart.length);
  }

  follow(x: number, z: number, viewTiles: number, farLand: boolean): void {
    const plan = this.#plan;
    const near = Math.hypot(x - plan.x, z - plan.z) < REPLAN_TILES;
    if (near && viewTiles === plan.viewTiles && farLand === plan.farLand) return;
    this.#plan = { x, z, viewTiles, farLand };
    for (const [key, id] of this.#loaded) {
      if (this.#keeps(id)) continue;
      this.#loaded.delete(key);
      this.sink.remove(id);
    }
    const inView = this.#chunksInView();
    this.#neededToStart = inView.filter((id) => this.#tilesTo(id) <= START_TILES).map(pieceKey);
    this.#wanted = [...farLand ? allFarPieces() : [], ...inView]
      .filter((id) => !this.#loaded.has(pieceKey(id)) && !this.#ordered.has(pieceKey(id)));
    this.#order();
  }

  /** Hands built pieces to the sink: one, and more for as long as `hasTime` says. */
  deliver(hasTime: () => boolean): void {
    while (this.#waiting.length > 0) {
      const piece = this.#waiting.shift()!;
      this.#ordered.delete(pieceKey(piece));
      if (!this.#keeps(piece)) continue;
      this.#loaded.set(pieceKey(piece), { far: piece.far, x: piece.x, z: piece.z });
      this.sink.add(piece);
      if (!hasTime()) break;
    }
    this.#order();
  }

  dispose(): void {
    this.#wanted = [];
    this.builder.dispose();
  }

  #order(): void {
    while (
      this.#wanted.length > 0 && this.#ordered.size < MAX_WAITING &&
      this.#ordered.size - this.#waiting.length < this.builder.capacity
    ) {
      const id = this.#wanted.pop()!;
      this.#ordered.add(pieceKey(id));
      this.builder.build(id, this.#receive);
    }
  }

  readonly #receive = (piece: Piece): void => {
    this.#waiting.push(piece);
    this.#order();
  };

  #tilesTo({ x, z }: PieceId): number {
    return tilesToChunk(this.#plan.x, this.#plan.z, x, z);
  }

  #keeps(id: PieceId): boolean {
    return id.far ? this.#plan.farLand : this.#tilesTo(id) <= this.#plan.viewTiles + KEEP_TILES;
  }

  /** Farthest first. */
  #chunksInView(): PieceId[] {
    const plan = this.#plan;
    const chunks: PieceId[] = [];
    for (let z = 0; z < this.sideChunks; z++) {
      for (let x = 0; x < this.sideChunks; x++) {
        if (tilesToChunk(plan.x, plan.z, x, z) <= plan.viewTiles) chunks.push({ far: false, x, z });
      }
    }
    return chunks.sort((one, other) => this.#tilesTo(other) - this.#tilesTo(one));
  }
}

function allFarPieces(): PieceId[] {
  return Array.from(
    { length: FAR_PIECES * FAR_PIECES },
    (_, at) => ({ far: true, x: at % FAR_PIECES, z: Math.floor(at / FAR_PIECES) }),
  );
}
