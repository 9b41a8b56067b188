// A ball hops round a three.js plane, and dents it where it lands.
// After `./build.sh`, run: npx vite examples/three

import init, { Character, World } from "plumbline";
import * as THREE from "three";

await init();

const geometry = new THREE.PlaneGeometry(16, 16, 96, 96).rotateX(-Math.PI / 2);
const position = geometry.getAttribute("position") as THREE.BufferAttribute;
const normal = geometry.getAttribute("normal") as THREE.BufferAttribute;
const world = World.fromArrays(position.array, geometry.getIndex()?.array ?? []);
const hero = new Character(0, 2, 4, 0.5);

/** Sends the GPU only the vertices that a dent has changed. */
function upload(): void {
  for (const { start, end } of world.takeChanges().vertices) {
    position.set(world.positions(start, end), 3 * start);
    normal.set(world.normals(start, end), 3 * start);
    for (const attribute of [position, normal]) {
      attribute.addUpdateRange(3 * start, 3 * (end - start));
      attribute.needsUpdate = true;
    }
  }
}

const STEP = 1 / 60;
let time = 0;

function step(): void {
  time += STEP;
  const { landing } = hero.step(world, 4 * Math.cos(time), -4 * Math.sin(time), true, STEP);
  if (landing) {
    const { x, y, z } = landing.point;
    world.dent(x, y, z, 1.2, 0.05 * landing.speed);
  }
}

const ground = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color: 0xd9c7a0 }));
const ball = new THREE.Mesh(
  new THREE.SphereGeometry(0.5),
  new THREE.MeshStandardMaterial({ color: 0x2c6fd1 }),
);
const sun = new THREE.DirectionalLight(0xffffff, 3.5);
sun.position.set(-3, 2, 1);
const scene = new THREE.Scene().add(ground, ball, sun, new THREE.AmbientLight(0xffffff, 0.6));
const camera = new THREE.PerspectiveCamera(40, innerWidth / innerHeight);
camera.position.set(0, 10, 14);
camera.lookAt(0, 0, 0);

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
renderer.setAnimationLoop((now) => {
  // After a pause, skip ahead instead of catching up.
  time = Math.max(time, now / 1000 - 0.25);
  while (time < now / 1000) step();
  upload();
  ball.position.copy(hero.position);
  renderer.render(scene, camera);
});
