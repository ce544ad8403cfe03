/** The island's ground and the sea round it: built in workers, streamed and drawn. */

export { GroundLayer, HORIZON_TILES } from "./ground_layer.ts";
export { PieceStream } from "./stream.ts";
export { MeshWorkers } from "./workers.ts";
