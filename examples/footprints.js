// After ./build.sh, run: node examples/footprints.js

import init, { Character, World } from "../dist/pkg/plumbline.js";

await init();
const corners = [-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9];
const world = World.fromArrays(corners, [0, 1, 2, 0, 2, 3]);
const hero = new Character(-7, 2, 0, 0.5);

for (let frame = 0; frame < 200; frame++) {
  const { landing } = hero.step(world, 4, 0, true, 1 / 60);
  if (landing) {
    const { x, y, z } = landing.point;
    world.refine(x, y, z, 1, 0.3);
    const moved = world.dent(x, y, z, 1, 0.03 * landing.speed);
    console.log(`moved ${moved} vertices`);
  }
}
world.free();
