import { readFileSync } from "node:fs";

// How far off a surface the character controllers rest, as a share of the radius. The contract allows 1%.
export const SKIN = 0.005;

export const vector = () => ({ x: 0, y: 0, z: 0 });

export function set(v, x, y, z) {
  v.x = x;
  v.y = y;
  v.z = z;
  return v;
}

// Applies the contract's dent to one vertex, and says whether it was in reach.
export function dentVertex(positions, vertex, x, y, z, radius, depth) {
  const i = 3 * vertex;
  const share =
    ((positions[i] - x) ** 2 + (positions[i + 1] - y) ** 2 + (positions[i + 2] - z) ** 2) /
    radius ** 2;
  if (!(share < 1)) return false;
  positions[i + 1] -= depth * (1 - share) ** 2;
  return true;
}

// For libraries that must rebuild anyway, beside which this scan costs little.
export function dentAll(positions, x, y, z, radius, depth) {
  let moved = 0;
  for (let v = 0; v < positions.length / 3; v++)
    if (dentVertex(positions, v, x, y, z, radius, depth)) moved++;
  return moved;
}

export const packageFile = (specifier) => readFileSync(new URL(import.meta.resolve(specifier)));
