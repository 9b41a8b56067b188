// Puts into words what `../src/refusal.rs` has left on the slate.

import { type ErrorCode, PlumblineError } from "./error.js";
import { buffer, slate } from "./memory.js";

const text = (address: number, length: number): string =>
  String.fromCharCode(...new Uint8Array(buffer(), address, length));

export function refused(): PlumblineError {
  const [kind = 0, name = 0, length = 0, a = 0, b = 0, c = 0] = slate();
  const reasons: [ErrorCode, string][] = [
    ["not-finite", "must keep every coordinate in the range of a 32-bit float"],
    ["negative", "must be zero or more"],
    ["zero-direction", "must not be zero"],
    ["out-of-range", `must be ${kind === 3 && text(a, b)}`],
    ["bad-length", `has length ${a}, which is not divisible by 3`],
    ["not-finite", `must be finite, but vertex ${a} is not`],
    ["bad-index", `holds an index out of range: triangle ${a} names vertex ${b} of ${c}`],
    ["too-large", `is too long: the limit is ${a} sets of three`],
    ["over-budget", `is too small: the refinement is over its budget of ${a} triangles`],
    ["over-budget", "is too small for any budget: 32-bit floats cannot hold such edges here"],
    ["out-of-memory", "does not fit in memory"],
  ];
  const [code, problem] = reasons[kind] as [ErrorCode, string];
  const argument = text(name, length).replace(/_./g, (pair) => pair.charAt(1).toUpperCase());
  return new PlumblineError(code, argument, problem);
}

export function counted(count: number): number {
  if (count < 0) throw refused();
  return count;
}
