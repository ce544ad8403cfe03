import { type BufferGeometry, Mesh, type Object3D, Points } from "three";

/** Frees the geometry and material of every mesh under an object. */
export function disposeMeshes(root: Object3D): void {
  root.traverse((object) => {
    if (!(object instanceof Mesh || object instanceof Points)) return;
    for (const part of [object.geometry, object.material].flat()) part.dispose();
  });
}

/** The size of the vertex, index and instance buffers under an object, each counted once. */
export function meshBytes(root: Object3D): number {
  const arrays = new Set<ArrayBufferView | undefined>();
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { attributes, index }: BufferGeometry = object.geometry;
    for (const attribute of [...Object.values(attributes), index]) arrays.add(attribute?.array);
  });
  return [...arrays].reduce((sum, array) => sum + (array?.byteLength ?? 0), 0);
}
