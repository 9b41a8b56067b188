// The package as a stranger gets it, in Node. `tests/browser/package.spec.js` puts it in a page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { installed, PACKAGE, ROOT, run } from "./support.js";

const game = installed();
const PROGRAM = `
import init, { Character, type RayHit, World } from "plumbline";
await init();
const world = World.fromArrays([0, 0, 0, 0, 0, 4, 4, 0, 0], [0, 1, 2]);
const hit: RayHit | null = world.raycast(1, 3, 1, 0, -1, 0, Infinity);
// @ts-expect-error: a query may miss
hit.distance;
console.log(hit?.distance, new Character(1, 1, 1, 0.5).step(world, 0, 0, false, 1).landing?.triangle);
`;

test("a strict TypeScript program compiles against it, and runs in Node and in a worker", () => {
  writeFileSync(`${game}/main.mts`, PROGRAM);
  run(game, `${ROOT}/node_modules/.bin/tsc`, [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "main.mts",
  ]);
  assert.equal(run(game, "node", ["main.mjs"]), "3 0\n");
  assert.equal(run(game, "node", ["-e", 'new worker_threads.Worker("./main.mjs")']), "3 0\n");
});

test("it is at most 40 KB gzipped", () => {
  const files = readdirSync(PACKAGE).filter((name) => /\.(js|wasm)$/.test(name));
  const sizes = files.map(
    (name) => gzipSync(readFileSync(`${PACKAGE}/${name}`), { level: 9 }).length,
  );
  const total = sizes.reduce((a, b) => a + b);
  assert.ok(total <= 40_000, `${total} bytes`);
});

test("the example leaves footprints", () => {
  assert.match(run(ROOT, "node", ["examples/footprints.js"]), /^(moved [1-9]\d+ vertices\n){3,}$/);
});
