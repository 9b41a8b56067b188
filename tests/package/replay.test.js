// The recorded run gives the same digest in wasm as it does natively (`tests/world/replay.rs`).

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Character, World } from "../../dist/pkg/plumbline.js";

await init();
let digest = 0xcbf29ce484222325n;

function add(numbers) {
  for (const byte of new Uint8Array(Float64Array.from(numbers, Number).buffer)) {
    digest = BigInt.asUintN(64, (digest ^ BigInt(byte)) * 0x100000001b3n);
  }
}

function addHit(hit) {
  if (!hit) return;
  const vectors = [hit.point, hit.normal ?? {}].flatMap(Object.values);
  add([hit.distance ?? hit.time ?? hit.speed, hit.triangle, ...vectors]);
}

const runs = {
  slide(world, x, y, z, radius, ...move) {
    let at = [x, y, z];
    for (let frame = 0; frame < 40; frame++) {
      const { position, grounded, contacts } = world.moveSphere(...at, radius, ...move);
      at = Object.values(position);
      add([...at, grounded]);
      contacts.forEach(addHit);
    }
  },
  hop(world, x, y, z, radius, walkX, _, walkZ) {
    const hero = new Character(x, y, z, radius);
    for (let frame = 0; frame < 150; frame++) {
      const { landing } = hero.step(world, walkX, walkZ, frame % 70 === 60, 1 / 60);
      add(Object.values(hero.position));
      addHit(landing);
      if (landing) world.dent(...Object.values(landing.point), 1, 0.01 * landing.speed);
    }
  },
};

test("the recorded run gives its digest", () => {
  const run = JSON.parse(readFileSync(new URL("../recorded-run.json", import.meta.url)));
  const world = World.fromArrays(run.positions, run.indices);
  for (const [call, args] of run.calls) {
    const result = runs[call] ? runs[call](world, ...args) : world[call](...args);
    if (typeof result === "object") addHit(result);
    else if (result !== undefined) add([result]);
  }
  [world.positions(), world.normals(), world.indices()].forEach(add);
  assert.equal(digest.toString(16).padStart(16, "0"), run.digest);
});
