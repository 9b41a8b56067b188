import { hits, moves, type Vectors } from "./batch.js";
import { component, finite, length, limit, reach, refuse } from "./check.js";
import { PlumblineError } from "./error.js";
import {
  address,
  buffer,
  contactAt,
  contactsAt,
  featureAt,
  featureIndexAt,
  numberAt,
  RECORD,
  slate,
  triangleAt,
  vectorAt,
  wasm,
} from "./memory.js";
import { type Numbers, uploaded } from "./mesh.js";
import { counted, refused } from "./refusal.js";
import type {
  Bounds,
  Changes,
  Contact,
  Hits,
  Moved,
  Moves,
  Nearest,
  Range,
  RayHit,
  SweepHit,
  Vector,
} from "./results.js";

export interface DentOptions {
  /** The way that vertices move, of any length but zero. The default is straight down. */
  direction?: Vector;
  /** `"hard"` is the classic dent: every vertex in range moves by the whole depth. */
  shape?: "smooth" | "hard";
}

const DOWN: Vector = { x: 0, y: -1, z: 0 };

/** Frees a world that was dropped without `free`. */
const dropped = /* @__PURE__ */ new FinalizationRegistry<number>((core) => wasm.free_world(core));

function checkSphere(x: number, y: number, z: number, radius: number): void {
  finite("x", x);
  finite("y", y);
  finite("z", z);
  length("radius", radius);
}

/** A copy of the sets of three from `start` to `end`, which count as in `slice`. */
const sliced = <T extends Float32Array | Uint32Array>(view: T, start: number, end: number): T =>
  view.slice(3 * Math.trunc(start), 3 * Math.trunc(end)) as T;

/**
 * A triangle mesh that answers queries, and can be dented. Y is up, and triangles are two-sided.
 *
 * Bad input throws a `PlumblineError` and changes nothing.
 */
export class World {
  #core = 0;

  /** Use `World.fromArrays`. */
  private constructor() {}

  /**
   * Copies a mesh, and builds its tree.
   *
   * @param positions `x, y, z` for each vertex.
   * @param indices Three for each triangle. `weld` makes them for a mesh that has none.
   */
  static fromArrays(positions: Numbers, indices: Numbers): World {
    if (indices === null) refuse("wrong-type", "indices", "an array (weld() makes one)", indices);
    const world = new World();
    world.#core = uploaded(positions, indices, (upload) => wasm.build(upload));
    if (!world.#core) throw refused();
    dropped.register(world, world.#core, world);
    return world;
  }

  /** @internal */
  static coreOf(world: World): number {
    return world instanceof World ? world.#live() : refuse("wrong-type", "world", "a World", world);
  }

  #live(): number {
    if (this.#core) return this.#core;
    throw new PlumblineError("freed", "world", "has been freed, or was not made by fromArrays");
  }

  /** The point of the mesh that is nearest to a point, if it is within `maxDistance`. */
  closestPoint(x: number, y: number, z: number, maxDistance = Infinity): Nearest | null {
    const found = wasm.closest_point(
      this.#live(),
      finite("x", x),
      finite("y", y),
      finite("z", z),
      reach("maxDistance", maxDistance),
    );
    if (counted(found) === 0) return null;
    const from = slate();
    return {
      point: vectorAt(from, 0),
      distance: numberAt(from, 6),
      triangle: triangleAt(from, 0),
      feature: featureAt(from, 0),
      featureIndex: featureIndexAt(from, 0),
    };
  }

  /**
   * The first triangle on a ray, within `maxDistance`. The direction may have any length but zero.
   * A ray never slips between triangles that share an edge or a corner.
   */
  raycast(
    ox: number,
    oy: number,
    oz: number,
    dx: number,
    dy: number,
    dz: number,
    maxDistance = Infinity,
  ): RayHit | null {
    const core = this.#live();
    if (dx === 0 && dy === 0 && dz === 0) {
      throw new PlumblineError("zero-direction", "direction", "(dx, dy, dz) must not be zero");
    }
    const found = wasm.raycast(
      core,
      finite("ox", ox),
      finite("oy", oy),
      finite("oz", oz),
      component("dx", dx),
      component("dy", dy),
      component("dz", dz),
      reach("maxDistance", maxDistance),
    );
    return counted(found) === 0 ? null : contactAt(slate(), 0);
  }

  /**
   * The first touch of a sphere as it moves by `dx, dy, dz`. One that starts touching or
   * overlapping hits at time 0 only a triangle that it moves further into.
   */
  sweepSphere(
    x: number,
    y: number,
    z: number,
    radius: number,
    dx: number,
    dy: number,
    dz: number,
  ): SweepHit | null {
    const core = this.#live();
    checkSphere(x, y, z, radius);
    const found = wasm.sweep_sphere(
      core,
      x,
      y,
      z,
      radius,
      finite("dx", dx),
      finite("dy", dy),
      finite("dz", dz),
    );
    if (counted(found) === 0) return null;
    const from = slate();
    return {
      time: numberAt(from, 6),
      point: vectorAt(from, 0),
      normal: vectorAt(from, 3),
      triangle: triangleAt(from, 0),
      feature: featureAt(from, 0),
      featureIndex: featureIndexAt(from, 0),
    };
  }

  /**
   * Moves a sphere by `dx, dy, dz`, sliding without friction along whatever it meets. One that
   * starts overlapping is freed first. It never tunnels. Add gravity to the move yourself.
   */
  moveSphere(
    x: number,
    y: number,
    z: number,
    radius: number,
    dx: number,
    dy: number,
    dz: number,
  ): Moved {
    const core = this.#live();
    checkSphere(x, y, z, radius);
    const count = counted(
      wasm.move_sphere(core, x, y, z, radius, finite("dx", dx), finite("dy", dy), finite("dz", dz)),
    );
    const from = slate();
    return {
      position: vectorAt(from, 0),
      grounded: from[3] === 1,
      exhausted: from[4] === 1,
      stuck: from[5] === 1,
      impact: from[6] === 1 ? contactAt(from, RECORD) : null,
      contacts: contactsAt(from, 2 * RECORD, count),
    };
  }

  /** `raycast` for many rays. A refusal names the item at fault. */
  raycasts(origins: Vectors, directions: Vectors, maxDistance = Infinity): Hits {
    const core = this.#live();
    reach("maxDistance", maxDistance);
    return hits(origins, directions, (x, y, z, dx, dy, dz) =>
      wasm.raycast(core, x, y, z, dx, dy, dz, maxDistance),
    );
  }

  /** `sweepSphere` for many spheres of one radius. */
  sweepSpheres(centers: Vectors, radius: number, movements: Vectors): Hits {
    const core = this.#live();
    length("radius", radius);
    return hits(centers, movements, (x, y, z, dx, dy, dz) =>
      wasm.sweep_sphere(core, x, y, z, radius, dx, dy, dz),
    );
  }

  /** `moveSphere` for many spheres of one radius. They do not meet each other. */
  moveSpheres(centers: Vectors, radius: number, movements: Vectors): Moves {
    const core = this.#live();
    length("radius", radius);
    return moves(centers, movements, (x, y, z, dx, dy, dz) =>
      wasm.move_sphere(core, x, y, z, radius, dx, dy, dz),
    );
  }

  /** One contact for each triangle that a sphere touches or overlaps, in their order. */
  overlapSphere(x: number, y: number, z: number, radius: number): Contact[] {
    const core = this.#live();
    checkSphere(x, y, z, radius);
    const count = counted(wasm.overlap_sphere(core, x, y, z, radius));
    return Array.from({ length: count }, (_, i) => {
      wasm.overlap_contact(core, i);
      return contactAt(slate(), 0);
    });
  }

  /** The triangles that touch a solid box, in order. It tests them, and not only their boxes. */
  overlapBox(
    minX: number,
    minY: number,
    minZ: number,
    maxX: number,
    maxY: number,
    maxZ: number,
  ): Uint32Array {
    const core = this.#live();
    for (const [axis, min, max] of [
      ["X", minX, maxX],
      ["Y", minY, maxY],
      ["Z", minZ, maxZ],
    ] as const) {
      if (finite(`min${axis}`, min) > finite(`max${axis}`, max)) {
        refuse("out-of-range", `max${axis}`, `at least min${axis}`, max);
      }
    }
    const count = counted(wasm.overlap_box(core, minX, minY, minZ, maxX, maxY, maxZ));
    return new Uint32Array(buffer(), address(), count).slice();
  }

  /**
   * Lowers each vertex at distance `d < radius` by `depth · (1 − (d / radius)²)²`, and returns how
   * many there were. It adds no vertices, so where triangles are large, call `refine` first.
   */
  dent(
    x: number,
    y: number,
    z: number,
    radius: number,
    depth: number,
    options?: DentOptions,
  ): number {
    const core = this.#live();
    checkSphere(x, y, z, radius);
    const [direction, shape] = [options?.direction ?? DOWN, options?.shape ?? "smooth"];
    if (shape !== "smooth" && shape !== "hard") {
      throw new PlumblineError("out-of-range", "shape", 'must be "smooth" or "hard"');
    }
    const dx = component("direction.x", direction.x);
    const dy = component("direction.y", direction.y);
    const dz = component("direction.z", direction.z);
    return counted(
      wasm.dent(
        core,
        x,
        y,
        z,
        radius,
        finite("depth", depth),
        dx,
        dy,
        dz,
        Number(shape === "hard"),
      ),
    );
  }

  /**
   * Splits triangles until none within `radius` has an edge over `maxEdge`, and returns how many
   * it added. A third of a dent's radius is a good `maxEdge`. The surface keeps its shape and gains
   * no crack. New vertices and triangles are appended.
   *
   * @param budget If it would add more triangles than this, it throws and changes nothing.
   */
  refine(
    x: number,
    y: number,
    z: number,
    radius: number,
    maxEdge: number,
    budget = 1_000_000,
  ): number {
    const core = this.#live();
    checkSphere(x, y, z, radius);
    return counted(
      wasm.refine(core, x, y, z, radius, reach("maxEdge", maxEdge), limit("budget", budget)),
    );
  }

  /** Takes back the latest call of `dent` or `refine`, exactly. False if there is none left. */
  undo(): boolean {
    return wasm.undo(this.#live()) === 1;
  }

  /** Goes back to the mesh that the world was made with, however much undo has forgotten. */
  reset(): void {
    wasm.reset(this.#live());
  }

  /** Limits the memory for undo, which starts at 32 MiB. The oldest steps go first. */
  setUndoLimit(bytes: number): void {
    wasm.set_undo_limit(this.#live(), limit("bytes", bytes));
  }

  /** What has changed since the last call, or since the world was made. */
  takeChanges(): Changes {
    const count = wasm.take_changes(this.#live());
    const [ends, vertexEnds] = [new Uint32Array(buffer(), address(), count), numberAt(slate(), 1)];
    const changes: Changes = { vertices: [], triangles: [] };
    for (let i = 0; i < count; i += 2) {
      const range = { start: ends[i], end: ends[i + 1] } as Range;
      (i < vertexEnds ? changes.vertices : changes.triangles).push(range);
    }
    return changes;
  }

  get vertexCount(): number {
    return wasm.positions(this.#live());
  }

  get triangleCount(): number {
    return wasm.indices(this.#live());
  }

  /** The box round the mesh, or `null` if it has no vertices. */
  bounds(): Bounds | null {
    return wasm.bounds(this.#live())
      ? { min: vectorAt(slate(), 0), max: vectorAt(slate(), 3) }
      : null;
  }

  /** A copy of the positions, or of those from vertex `start` up to `end`. */
  positions(start = 0, end = Infinity): Float32Array {
    return sliced(this.view("positions"), start, end);
  }

  /** A copy of the vertex normals, which are for drawing. Changes renew only those they touch. */
  normals(start = 0, end = Infinity): Float32Array {
    return sliced(this.view("normals"), start, end);
  }

  /** A copy of the indices, or of those from triangle `start` up to `end`. */
  indices(start = 0, end = Infinity): Uint32Array {
    return sliced(this.view("indices"), start, end);
  }

  /**
   * The world's own array, with no copy, to hand straight to a GPU. Never write to it. It is valid
   * only until the next call into this package.
   */
  view(name: "positions" | "normals"): Float32Array;
  view(name: "indices"): Uint32Array;
  view(name: "positions" | "normals" | "indices"): Float32Array | Uint32Array {
    if (name !== "positions" && name !== "normals" && name !== "indices") {
      throw new PlumblineError(
        "out-of-range",
        "name",
        'must be "positions", "normals" or "indices"',
      );
    }
    const count = wasm[name](this.#live());
    return new (name === "indices" ? Uint32Array : Float32Array)(buffer(), address(), 3 * count);
  }

  /** Releases the world's memory. Any later call throws. */
  free(): void {
    wasm.free_world(this.#live());
    dropped.unregister(this);
    this.#core = 0;
  }
}
