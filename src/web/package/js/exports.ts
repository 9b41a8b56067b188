// The functions of `../src`. A flag crosses as 0 or 1, and a `Box` as its address, or 0 for none.

type Handle = number;
type Point = [x: number, y: number, z: number];
type Sphere = [...Point, radius: number];

export interface Exports {
  memory: WebAssembly.Memory;
  slate_address(): number;

  begin_upload(positions: number, indices: number): Handle;
  end_upload(upload: Handle): void;
  weld(upload: Handle, tolerance: number): number;
  build(upload: Handle): Handle;
  free_world(core: Handle): void;

  closest_point(core: Handle, ...args: Sphere): number;
  raycast(core: Handle, ...args: [...Point, ...Point, reach: number]): number;
  sweep_sphere(core: Handle, ...args: [...Sphere, ...Point]): number;
  move_sphere(core: Handle, ...args: [...Sphere, ...Point]): number;
  overlap_sphere(core: Handle, ...args: Sphere): number;
  overlap_contact(core: Handle, index: number): void;
  overlap_box(core: Handle, ...args: [...Point, ...Point]): number;

  dent(core: Handle, ...args: [...Sphere, depth: number, ...Point, hard: number]): number;
  refine(core: Handle, ...args: [...Sphere, maxEdge: number, budget: number]): number;
  undo(core: Handle): number;
  reset(core: Handle): void;
  set_undo_limit(core: Handle, bytes: number): void;
  take_changes(core: Handle): number;
  positions(core: Handle): number;
  normals(core: Handle): number;
  indices(core: Handle): number;
  bounds(core: Handle): number;

  default_settings(radius: number): void;
  check_character(): number;
  step_character(core: Handle, x: number, z: number, jump: number, seconds: number): number;
}
