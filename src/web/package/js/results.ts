// What queries return. Each result is a new object that later calls never change.

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export type Feature = "face" | "edge" | "corner";

/** A point of the mesh. */
export interface OnMesh {
  point: Vector;
  /** The triangle that it is on, in the caller's order. Of equally good ones, the lowest. */
  triangle: number;
  /** The part of that triangle. */
  feature: Feature;
  /** Which corner, or the corner that the edge starts at: 0, 1 or 2. For a face it is 0. */
  featureIndex: number;
}

export interface Nearest extends OnMesh {
  distance: number;
}

export interface RayHit extends OnMesh {
  /** In world units. */
  distance: number;
  /** The triangle's unit normal, on the side that faces the ray. */
  normal: Vector;
}

export interface SweepHit extends OnMesh {
  /** The fraction of the move before the touch, from 0 to 1. */
  time: number;
  /** The unit vector from `point` towards the sphere's centre. */
  normal: Vector;
}

export interface Contact extends OnMesh {
  /** How far `point` is from the centre. The radius less this is the depth of the overlap. */
  distance: number;
  /** The unit vector from `point` towards the sphere's centre. */
  normal: Vector;
}

/** How a move ended. */
export interface Outcome {
  /** The surfaces that it ends against, in the order of their triangles. A flat floor is one. */
  contacts: Contact[];
  /** It met so many surfaces that it ran out of iterations, and stopped short in a clear place. */
  exhausted: boolean;
  /** It began in a gap too narrow for it, with no way out within 16 radii. */
  stuck: boolean;
}

export interface Moved extends Outcome {
  position: Vector;
  /** It ends resting on a surface no steeper than 45°. */
  grounded: boolean;
  /** The first surface that it ran into, even if it then slid off. */
  impact: Contact | null;
}

/** The answers of many rays or sweeps, in their order. Vectors take three numbers each. */
export interface Hits {
  /** -1 for a miss. */
  triangle: Int32Array;
  /** A ray's `distance`, or a sweep's `time`. Infinite for a miss. */
  at: Float64Array;
  point: Float64Array;
  normal: Float64Array;
}

/** Where many spheres ended, in their order. */
export interface Moves {
  position: Float64Array;
  /** 1 or 0. */
  grounded: Uint8Array;
}

/** From `start` up to, but not including, `end`. */
export interface Range {
  start: number;
  end: number;
}

/** The parts of the mesh that a copy no longer matches. The arrays may also have changed length. */
export interface Changes {
  /** Vertices whose position or normal may have changed. */
  vertices: Range[];
  /** Triangles whose indices have changed. */
  triangles: Range[];
}

export interface Bounds {
  min: Vector;
  max: Vector;
}
