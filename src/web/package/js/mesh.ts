// Takes a caller's arrays into wasm memory.

import { length, limit, refuse } from "./check.js";
import { PlumblineError } from "./error.js";
import { address, buffer, wasm } from "./memory.js";
import { counted, refused } from "./refusal.js";

/** A typed array, or a plain array of numbers. */
export type Numbers = ArrayLike<number>;

export interface Welded {
  positions: Float32Array;
  indices: Uint32Array;
  /** Each old vertex's new index, so that colours and texture coordinates can follow. */
  remap: Uint32Array;
}

function listed(name: string, given: Numbers): Numbers {
  if (Array.isArray(given)) return given;
  if (!ArrayBuffer.isView(given) || typeof given.length !== "number") {
    refuse("wrong-type", name, "a typed array or an array of numbers", given);
  }
  // A view of wasm memory would be emptied by the room that is made for its copy.
  return given.buffer === buffer() ? (given as Uint32Array).slice() : given;
}

/** A typed array would quietly turn -1, 0.5, null or "7" into some other number. */
function checkEach(name: string, list: Numbers, whole: boolean): void {
  const exact = whole ? [Uint32Array, Uint16Array] : [Float32Array];
  if (exact.some((kind) => list instanceof kind)) return;
  for (let i = 0; i < list.length; i++) {
    const value = list[i];
    if (typeof value === "number" && (!whole || value >>> 0 === value)) continue;
    const wanted = whole ? "whole numbers from 0" : "numbers";
    const code = typeof value === "number" ? "bad-index" : "wrong-type";
    throw new PlumblineError(code, name, `must hold ${wanted}, but item ${i} is not one`);
  }
}

/** @internal With `indices` null, each three vertices are a triangle. */
export function uploaded<T>(
  positions: Numbers,
  indices: Numbers | null,
  use: (upload: number, vertexCount: number, indexCount: number) => T,
): T {
  buffer();
  const points = listed("positions", positions);
  const corners = indices === null ? null : listed("indices", indices);
  if (!corners && points.length % 9 !== 0) {
    const problem = `has length ${points.length}, but a soup has 9 numbers for each triangle`;
    throw new PlumblineError("bad-length", "positions", problem);
  }
  const count = corners?.length ?? points.length / 3;
  const upload = wasm.begin_upload(limit("positions", points.length), limit("indices", count));
  if (!upload) throw refused();
  try {
    checkEach("positions", points, false);
    new Float32Array(buffer(), address(0), points.length).set(points);
    const target = new Uint32Array(buffer(), address(1), count);
    if (corners) {
      checkEach("indices", corners, true);
      target.set(corners);
    } else {
      for (let i = 0; i < count; i++) target[i] = i;
    }
    return use(upload, points.length / 3, count);
  } finally {
    wasm.end_upload(upload);
  }
}

/**
 * Merges each vertex into the earliest kept vertex within `tolerance` of it. Triangles keep their
 * order and number.
 *
 * @param indices Leave it out for a soup, in which each three vertices are a triangle.
 * @param tolerance Zero merges only equal positions.
 */
export function weld(positions: Numbers, indices?: Numbers | null, tolerance = 0): Welded {
  length("tolerance", tolerance);
  return uploaded(positions, indices ?? null, (upload, before, indexCount) => {
    const vertices = counted(wasm.weld(upload, tolerance));
    return {
      positions: new Float32Array(buffer(), address(0), 3 * vertices).slice(),
      indices: new Uint32Array(buffer(), address(1), indexCount).slice(),
      remap: new Uint32Array(buffer(), address(2), before).slice(),
    };
  });
}
