// Checks single numbers. The wasm checks them too, but knows them only as vectors.

import { type ErrorCode, PlumblineError } from "./error.js";

const LARGEST = 3.4028234663852886e38;

export function refuse(code: ErrorCode, name: string, wanted: string, value: unknown): never {
  const isNumber = typeof value === "number";
  const given = isNumber || value == null ? String(value) : `of type ${typeof value}`;
  throw new PlumblineError(
    isNumber ? code : "wrong-type",
    name,
    `must be ${wanted}, but is ${given}`,
  );
}

export function finite(name: string, value: number): number {
  if (typeof value === "number" && Math.abs(value) <= LARGEST) return value;
  return refuse("not-finite", name, "a finite number in the range of a 32-bit float", value);
}

/** Zero or more, and perhaps infinite. */
export function reach(name: string, value: number): number {
  if (typeof value === "number" && value >= 0) return value;
  return refuse(value < 0 ? "negative" : "not-finite", name, "a number, zero or more", value);
}

export function length(name: string, value: number): number {
  return reach(name, finite(name, value));
}

/** One component of a direction, which may be of any size. */
export function component(name: string, value: number): number {
  return Number.isFinite(value) ? value : refuse("not-finite", name, "a finite number", value);
}

/** A limit, cut down to what wasm can count. */
export function limit(name: string, value: number): number {
  return Math.min(Math.floor(reach(name, value)), 0xffffffff);
}
