import { PlumblineError } from "./error.js";

export type Bytes = Uint8Array | ArrayBuffer;

export interface LoadedMesh {
  positions: Float32Array;
  indices: Uint32Array;
}

/**
 * Reads every triangle of an OBJ, STL, PLY, glTF or GLB file, in world space, with its own axes and
 * units. The limits are 400 MB and 6 million triangles. The readers are fetched on first use.
 *
 * A file that cannot be read rejects with the code `"bad-file"`. Its message says what to do.
 *
 * @param companions The `.bin` files of a glTF file, by name.
 */
export async function loadMesh(
  bytes: Bytes,
  fileName: string,
  companions: Record<string, Bytes> = {},
): Promise<LoadedMesh> {
  return (await import("./formats/formats.js")).load(PlumblineError, bytes, fileName, companions);
}
