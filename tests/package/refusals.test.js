import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Character, PlumblineError, World, weld } from "../../dist/pkg/plumbline.js";
import { FLOOR, PACKAGE } from "./support.js";

function refuses(action, argument, code, words = "") {
  assert.throws(action, (error) => {
    assert.ok(error instanceof PlumblineError && error.name === "PlumblineError", error);
    assert.deepEqual([error.argument, error.code], [argument, code ?? error.code]);
    assert.ok(error.message.startsWith(argument) && error.message.includes(words), error.message);
    return true;
  });
}

test("nothing works before init, and a failed init can be tried again", async () => {
  refuses(() => World.fromArrays(...FLOOR), "init()", "not-ready");
  refuses(() => new Character(0, 0, 0, 1), "init()", "not-ready");
  for (const source of ["no-such.wasm", new Uint8Array(9), new Response("", { status: 404 })]) {
    await assert.rejects(init(source), { name: "PlumblineError", code: "load-failed" });
  }
  await Promise.all([init(readFileSync(`${PACKAGE}/plumbline.wasm`)), init()]);
  assert.equal(World.fromArrays(...FLOOR).triangleCount, 2);
});

const CALLS = {
  closestPoint: "x y z maxDistance",
  raycast: "ox oy oz dx dy dz maxDistance",
  sweepSphere: "x y z radius dx dy dz",
  moveSphere: "x y z radius dx dy dz",
  overlapSphere: "x y z radius",
  overlapBox: "minX minY minZ maxX maxY maxZ",
  dent: "x y z radius depth",
  refine: "x y z radius maxEdge",
};

test("each bad argument of each call is named, and the world is left as it was", () => {
  const world = World.fromArrays(...FLOOR);
  for (const [call, list] of Object.entries(CALLS)) {
    const names = list.split(" ");
    for (const name of names) {
      const bad = [NaN, -Infinity, null, "1", 1n, {}];
      if (!/^max[DE]/.test(name)) bad.push(Infinity, undefined);
      if (/radius|^max[DE]/.test(name)) bad.push(-1);
      for (const value of bad)
        refuses(() => world[call](...names.map((each) => (each === name ? value : 1))), name);
    }
  }
  refuses(() => world.raycast(0, 1, 0, 0, -0, 0, 1), "direction", "zero-direction");
  refuses(() => world.overlapBox(0, 1, 0, 0, 0, 0), "maxY", "out-of-range");
  refuses(() => world.dent(0, 0, 0, 1, 1, { shape: "soft" }), "shape", "out-of-range");
  refuses(
    () => world.dent(0, 0, 0, 1, 1, { direction: { x: 0, y: 0, z: 0 } }),
    "direction",
    "zero-direction",
  );
  refuses(() => world.refine(0, 0, 0, 1, 0), "maxEdge", "out-of-range", "more than zero");
  refuses(() => world.refine(0, 0, 0, 9, 0.001), "maxEdge", "over-budget", "1000000");
  refuses(() => world.refine(0, 0, 0, 9, 1, 7), "maxEdge", "over-budget", "budget of 7 ");
  assert.deepEqual([world.positions(), world.indices(), world.undo()], [...FLOOR, false]);
});

test("a bad mesh is refused with the place", () => {
  const [positions, indices] = FLOOR;
  for (const [args, ...expected] of [
    [[positions.subarray(1), indices], "positions", "bad-length", "length 11"],
    [[positions, indices.subarray(1)], "indices", "bad-length", "length 5"],
    [[positions.with(7, NaN), indices], "positions", "not-finite", "vertex 2"],
    [[[0, 0, 1e39], []], "positions", "not-finite", "vertex 0"],
    [[[0, 0, null], []], "positions", "wrong-type", "item 2"],
    [[positions, indices.with(4, 4)], "indices", "bad-index", "triangle 1 names vertex 4 of 4"],
    [[positions, [0, 1, -1]], "indices", "bad-index", "item 2"],
    [[positions, new Float32Array([0, 0.5, 1])], "indices", "bad-index", "item 1"],
    [[positions, new Uint8Array(60_000_003)], "indices", "too-large", "20000000"],
    [[positions], "indices", "wrong-type"],
    [[positions, null], "indices", "wrong-type"],
    [[positions.buffer, indices], "positions", "wrong-type"],
  ]) {
    refuses(() => World.fromArrays(...args), ...expected);
  }
  refuses(() => weld(positions), "positions", "bad-length");
  refuses(() => weld(positions, indices, -1), "tolerance", "negative");
});

test("a bad character is refused, and a refused step leaves it alone", () => {
  refuses(() => new Character(0, 0, 0, 0), "radius", "out-of-range");
  refuses(() => new Character(0, 0, 0, 1, { maxSlope: 90 }), "maxSlope", "out-of-range", "0 to 89");
  refuses(() => new Character(0, 0, 0, 1, { gravity: -1 }), "gravity", "negative");
  refuses(() => new Character(0, 0, 0, 1, { gravty: 1 }), "settings", "out-of-range", "gravty");
  const [world, hero] = [World.fromArrays(...FLOOR), new Character(0, 3, 0, 1)];
  refuses(() => hero.step(world, NaN, 0, false, 1), "walkX");
  refuses(() => hero.step(world, 0, 0, false, -1), "seconds");
  refuses(() => hero.step({}, 0, 0, false, 1), "world");
  assert.deepEqual(hero, new Character(0, 3, 0, 1));
});

test("every call on a freed world throws", () => {
  const world = World.fromArrays(...FLOOR);
  world.free();
  for (const name of Object.getOwnPropertyNames(World.prototype).slice(1)) {
    refuses(
      () => world[name](...(name === "view" ? ["indices"] : [1, 1, 1, 1, 1, 1, 1])),
      "world",
      "freed",
    );
  }
});
