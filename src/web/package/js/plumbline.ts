export type { Vectors } from "./batch.js";
export { Character, type Landing, type Settings, type Step } from "./character.js";
export { type ErrorCode, PlumblineError } from "./error.js";
export { init as default, init, type WasmSource } from "./init.js";
export { type Bytes, type LoadedMesh, loadMesh } from "./load.js";
export { type Numbers, type Welded, weld } from "./mesh.js";
export type * from "./results.js";
export { type DentOptions, World } from "./world.js";
