import { fileURLToPath } from "node:url";
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Sphere, Vector3 } from "three";
import { CENTER, MeshBVH, SAH } from "three-mesh-bvh";
import { dentVertex } from "./shared.mjs";

export const unsupported = ["sweepSphere"];

export const load = async () => (mesh, quickBuild) => new World(mesh, quickBuild);

// Only what this adapter uses of three and three-mesh-bvh, tree-shaken and minified.
export async function download() {
  const { build } = await import("esbuild");
  const entryPoints = [fileURLToPath(import.meta.url)];
  const alias = { three: fileURLToPath(import.meta.resolve("three/src/Three.js")) }; // its sources shake better
  const options = {
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    external: ["esbuild", "node:*"],
  };
  return (await build({ entryPoints, alias, ...options })).outputFiles.map((file) => file.contents);
}

const ray = new Ray();
const sphere = new Sphere();
const step = new Vector3();
const away = new Vector3();
const nearest = { point: new Vector3(), distance: 0, faceIndex: 0, triangle: 0 };
const rayHit = { distance: 0, point: null, normal: null, triangle: 0 };
const moved = { position: sphere.center, grounded: false };

// The push-out of the library's character and physics examples.
const pushOut = {
  intersectsBounds: (box) => box.intersectsSphere(sphere),
  intersectsTriangle(triangle) {
    away.subVectors(sphere.center, triangle.closestPointToPoint(sphere.center, away));
    const distance = away.length();
    if (!(distance < sphere.radius)) return;
    if (distance > 0) away.divideScalar(distance);
    else triangle.getNormal(away);
    sphere.center.addScaledVector(away, sphere.radius - distance);
    if (away.y >= Math.SQRT1_2) moved.grounded = true;
  },
};

class World {
  constructor({ positions, indices }, quickBuild) {
    this.positions = positions.slice();
    this.indices = indices;
    this.lastDent = new Uint32Array(positions.length / 3); // by vertex, so that a shared one moves once
    this.dents = 0;
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new BufferAttribute(this.positions, 3));
    geometry.setIndex(new BufferAttribute(this.indices, 1));
    // `indirect` keeps the caller's triangle order, at no measurable cost.
    this.bvh = new MeshBVH(geometry, { strategy: quickBuild ? CENTER : SAH, indirect: true });
  }

  closestPoint(x, y, z, maxDistance) {
    const hit = this.bvh.closestPointToPoint(sphere.center.set(x, y, z), nearest, 0, maxDistance);
    if (!hit || hit.distance > maxDistance) return null; // the library only prunes boxes by maxDistance
    hit.triangle = hit.faceIndex;
    return hit;
  }

  raycast(ox, oy, oz, dx, dy, dz, maxDistance) {
    ray.origin.set(ox, oy, oz);
    ray.direction.set(dx, dy, dz).normalize();
    const hit = this.bvh.raycastFirst(ray, DoubleSide, 0, maxDistance);
    if (!hit) return null;
    const { normal } = hit.face;
    rayHit.distance = hit.distance;
    rayHit.point = hit.point;
    rayHit.normal = normal.dot(ray.direction) > 0 ? normal.negate() : normal;
    rayHit.triangle = hit.faceIndex;
    return rayHit;
  }

  // Substeps stay under one radius, so that a free sphere's centre cannot cross a surface in one.
  moveSphere(x, y, z, radius, dx, dy, dz) {
    sphere.center.set(x, y, z);
    sphere.radius = radius;
    const steps = Math.max(1, Math.ceil(step.set(dx, dy, dz).length() / (0.9 * radius)));
    step.divideScalar(steps);
    for (let i = 0; i < steps; i++) {
      moved.grounded = false;
      sphere.center.add(step);
      this.bvh.shapecast(pushOut);
    }
    return moved;
  }

  // Finds the vertices through the tree, then refits only the paths to the leaves that changed.
  dent(x, y, z, radius, depth) {
    const { bvh, positions, indices, lastDent } = this;
    const thisDent = ++this.dents;
    const changed = new Set();
    const path = [];
    let count = 0;
    sphere.center.set(x, y, z);
    sphere.radius = radius;
    bvh.shapecast({
      intersectsBounds(box, _isLeaf, _score, level, node) {
        path[level] = node;
        return box.intersectsSphere(sphere);
      },
      intersectsRange(first, length, _contained, level) {
        let touched = false;
        for (let t = first; t < first + length; t++) {
          const corner = 3 * bvh.resolveTriangleIndex(t);
          for (let i = corner; i < corner + 3; i++) {
            const vertex = indices[i];
            if (
              lastDent[vertex] !== thisDent &&
              dentVertex(positions, vertex, x, y, z, radius, depth)
            ) {
              lastDent[vertex] = thisDent;
              count++;
            }
            touched ||= lastDent[vertex] === thisDent;
          }
        }
        if (touched) for (let i = level; i > 0 && !changed.has(path[i]); i--) changed.add(path[i]);
      },
    });
    if (count > 0) bvh.refit(changed);
    return count;
  }

  free() {}
}
