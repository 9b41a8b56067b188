// Many queries in one call, with no object made for any of them.

import { refuse } from "./check.js";
import { numberAt, slate } from "./memory.js";
import { refused } from "./refusal.js";
import type { Hits, Moves } from "./results.js";

/** `x, y, z` for each query. */
export type Vectors = Float32Array | Float64Array;

/** Makes one query, and returns its count of answers. */
type Query = (x: number, y: number, z: number, dx: number, dy: number, dz: number) => number;

/** Runs each query, and lets `keep` take its answer from the slate. */
function each(
  starts: Vectors,
  ways: Vectors,
  query: Query,
  keep: (i: number, from: Float64Array, found: number) => void,
): void {
  for (let at = 0; at < starts.length; at += 3) {
    const found = query(
      starts[at] as number,
      starts[at + 1] as number,
      starts[at + 2] as number,
      ways[at] as number,
      ways[at + 1] as number,
      ways[at + 2] as number,
    );
    if (found < 0) {
      const error = refused();
      error.message += ` (item ${at / 3})`;
      throw error;
    }
    keep(at / 3, slate(), found);
  }
}

function countOf(starts: Vectors, ways: Vectors): number {
  for (const list of [starts, ways]) {
    if (!(list instanceof Float32Array || list instanceof Float64Array)) {
      refuse("wrong-type", "batch", "a Float32Array or Float64Array", list);
    }
  }
  if (starts.length % 3 || ways.length !== starts.length) {
    refuse("bad-length", "batch", "of one length, divisible by 3", ways.length);
  }
  return starts.length / 3;
}

function copy(to: Float64Array, i: number, from: Float64Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) to[3 * i + axis] = numberAt(from, at + axis);
}

/** @internal */
export function hits(starts: Vectors, ways: Vectors, query: Query): Hits {
  const count = countOf(starts, ways);
  const [triangle, at] = [new Int32Array(count), new Float64Array(count)];
  const [point, normal] = [new Float64Array(3 * count), new Float64Array(3 * count)];
  each(starts, ways, query, (i, from, found) => {
    triangle[i] = found ? numberAt(from, 7) : -1;
    at[i] = found ? numberAt(from, 6) : Infinity;
    if (found) {
      copy(point, i, from, 0);
      copy(normal, i, from, 3);
    }
  });
  return { triangle, at, point, normal };
}

/** @internal */
export function moves(starts: Vectors, ways: Vectors, query: Query): Moves {
  const count = countOf(starts, ways);
  const [position, grounded] = [new Float64Array(3 * count), new Uint8Array(count)];
  each(starts, ways, query, (i, from) => {
    copy(position, i, from, 0);
    grounded[i] = numberAt(from, 3);
  });
  return { position, grounded };
}
