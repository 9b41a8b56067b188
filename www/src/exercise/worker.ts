// Runs a reader's function. The page stops this worker if it takes too long.

import type { Job, Report, Returns } from "./protocol.ts";

type Vector = { x: number; y: number; z: number };

const vec = (x: number, y: number, z: number): Vector => ({ x, y, z });
const dot = (u: Vector, v: Vector): number => u.x * v.x + u.y * v.y + u.z * v.z;
const gap = (low: number, high: number, x: number): number => Math.max(low - x, 0, x - high);
const HELPERS = {
  vec,
  dot,
  add: (u: Vector, v: Vector) => vec(u.x + v.x, u.y + v.y, u.z + v.z),
  sub: (u: Vector, v: Vector) => vec(u.x - v.x, u.y - v.y, u.z - v.z),
  scale: (v: Vector, k: number) => vec(v.x * k, v.y * k, v.z * k),
  cross: (u: Vector, v: Vector) =>
    vec(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x),
  length: (v: Vector) => Math.sqrt(dot(v, v)),
  boxDistance: (low: Vector, high: Vector, p: Vector) =>
    Math.hypot(gap(low.x, high.x, p.x), gap(low.y, high.y, p.y), gap(low.z, high.z, p.z)),
};

/** Turns each list of three numbers into a vector. */
function withVectors(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withVectors(each)]));
  return typeof value[0] === "number" ? vec(value[0], value[1], value[2]) : value.map(withVectors);
}

function asNumbers(answer: unknown, returns: Returns): number[] | undefined {
  if (returns === "boolean") return typeof answer === "boolean" ? [Number(answer)] : undefined;
  if (answer === null) return [];
  const { x, y, z } = Object(answer);
  const numbers = returns === "number" ? [answer] : Array.isArray(answer) ? answer : [x, y, z];
  const whole = numbers.length === (returns === "number" ? 1 : 3);
  return whole && numbers.every((each) => typeof each === "number") ? numbers : undefined;
}

function shown(value: unknown): string {
  try {
    return (
      value instanceof Error ? String(value) : (JSON.stringify(value) ?? String(value))
    ).slice(0, 200);
  } catch {
    return typeof value;
  }
}

function run({ code, name, returns, cases }: Job): Report {
  const answers: number[][] = [];
  // The helper of this name is what the reader is to write.
  const helpers = Object.entries(HELPERS).filter(([helper]) => helper !== name);
  let make: (...helpers: unknown[]) => unknown;
  try {
    // Alone first, so that a missing brace cannot be blamed on the code round it.
    new Function(code);
    make = new Function(
      ...helpers.map(([helper]) => helper),
      `"use strict"; {${code}\n;return typeof ${name} === "function" && ${name}}`,
    ) as typeof make;
  } catch (error) {
    return { answers, fault: { kind: "syntax", detail: (error as Error).message } };
  }
  try {
    const own = make(...helpers.map(([, helper]) => helper));
    if (typeof own !== "function") return { answers, fault: { kind: "missing", detail: name } };
    for (const calls of cases) {
      const results: unknown[] = calls.map((call) => own(...call.map(withVectors)));
      const numbers = results.map((result) => asNumbers(result, returns));
      const bad = numbers.indexOf(undefined);
      if (bad >= 0)
        return {
          answers,
          fault: { kind: "returns", detail: shown(results[bad]), index: answers.length },
        };
      answers.push(numbers.flat() as number[]);
    }
    return { answers };
  } catch (error) {
    return { answers, fault: { kind: "threw", detail: shown(error), index: answers.length } };
  }
}

const send = postMessage.bind(globalThis);
addEventListener("message", ({ data, ports }: MessageEvent<Job>) => {
  ports[0]?.postMessage(run(data));
});
send("ready");
