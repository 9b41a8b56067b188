// Reads what the wasm module has left in its memory. `../src/slate.rs` writes it.

import { PlumblineError } from "./error.js";
import type { Exports } from "./exports.js";
import type { Contact, Feature, Vector } from "./results.js";

/** Unset until `init`. Whatever needs no `World` calls `buffer` first, to check. */
export let wasm: Exports;
let numbers = new Float64Array(0);

export function attach(loaded: Exports): void {
  if (!loaded.slate_address) throw new Error("it is some other module");
  wasm = loaded;
}

export function buffer(): ArrayBuffer {
  if (wasm) return wasm.memory.buffer;
  throw new PlumblineError("not-ready", "init()", "must be awaited first");
}

/** Ask again after each call: when memory grows, every view of it becomes empty. */
export function slate(): Float64Array {
  if (numbers.length === 0) numbers = new Float64Array(buffer(), wasm.slate_address());
  return numbers;
}

/** Where the wasm module has left a list that is too long for the slate. */
export const address = (which = 0): number => numberAt(slate(), which);

export const RECORD = 9;
const FEATURES: Feature[] = ["face", "edge", "corner"];

export const numberAt = (from: Float64Array, at: number): number => from[at] as number;
export const triangleAt = (from: Float64Array, at: number): number => numberAt(from, at + 7) | 0;
export const featureAt = (from: Float64Array, at: number): Feature =>
  FEATURES[numberAt(from, at + 8) >> 2] as Feature;
export const featureIndexAt = (from: Float64Array, at: number): number =>
  numberAt(from, at + 8) & 3;

export function vectorAt(from: Float64Array, at: number): Vector {
  return { x: numberAt(from, at), y: numberAt(from, at + 1), z: numberAt(from, at + 2) };
}

export function contactAt(from: Float64Array, at: number): Contact {
  return {
    distance: numberAt(from, at + 6),
    point: vectorAt(from, at),
    normal: vectorAt(from, at + 3),
    triangle: triangleAt(from, at),
    feature: featureAt(from, at),
    featureIndex: featureIndexAt(from, at),
  };
}

export function contactsAt(from: Float64Array, at: number, count: number): Contact[] {
  const contacts = new Array<Contact>(count);
  for (let i = 0; i < count; i++) contacts[i] = contactAt(from, at + RECORD * i);
  return contacts;
}
