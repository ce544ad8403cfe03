/** Voxel models painted by code, and their meshes. */

export { blend, type Brush, dyed, glowing, type Paint, swaying, VoxelModel } from "./model.ts";
export { meshModel, type MeshOptions, meshParts, type ModelPart } from "./mesh_model.ts";
