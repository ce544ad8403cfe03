import type { Biome, Terrain } from "../../../shared/terrain/types.ts";
import { buildPiece, type Piece, type PieceId } from "./build_piece.ts";

const MAX_WORKERS = 3;
/** Enough to keep a worker busy through a frame, and few enough that the nearest still go first. */
const REQUESTS_PER_WORKER = 24;

export interface MeshRequest {
  readonly biome: Biome;
  readonly seed: number;
  readonly islet?: true;
  readonly id: PieceId;
}

/** Builds pieces asynchronously. */
export interface Builder {
  /** How many pieces may be requested at once. */
  readonly capacity: number;
  build(id: PieceId, deliver: (piece: Piece) => void): void;
  dispose(): void;
}

interface Job {
  readonly id: PieceId;
  readonly deliver: (piece: Piece) => void;
}

/** Builds one island's pieces in workers. The page takes over from a worker that fails. */
export class MeshWorkers implements Builder {
  readonly capacity: number;
  /** Each worker answers in the order that it was asked. */
  readonly #jobs = new Map<Worker, Job[]>();

  constructor(private readonly terrain: Terrain) {
    const count = Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1 || 1));
    this.capacity = count * REQUESTS_PER_WORKER;
    while (this.#jobs.size < count) this.#start();
  }

  build(id: PieceId, deliver: (piece: Piece) => void): void {
    const [idlest] = [...this.#jobs].sort(([, one], [, other]) => one.length - other.length);
    if (!idlest) return void setTimeout(() => deliver(buildPiece(this.terrain, id)));
    const [worker, jobs] = idlest;
    jobs.push({ id, deliver });
    const { biome, seed, islet } = this.terrain;
    worker.postMessage({ biome, seed, islet, id } satisfies MeshRequest);
  }

  dispose(): void {
    for (const worker of this.#jobs.keys()) worker.terminate();
    this.#jobs.clear();
  }

  #start(): void {
    const worker = new Worker(new URL("./mesh_worker.ts", import.meta.url), { type: "module" });
    const jobs: Job[] = [];
    worker.onmessage = ({ data }: MessageEvent<Piece>) => jobs.shift()?.deliver(data);
    worker.onerror = (event) => {
      console.warn("A mesh worker failed:", event.message ?? "its script did not load");
      worker.terminate();
      this.#jobs.delete(worker);
      for (const { id, deliver } of jobs.splice(0)) this.build(id, deliver);
    };
    this.#jobs.set(worker, jobs);
  }
}
