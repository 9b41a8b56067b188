import { PlumblineError } from "./error.js";
import type { Exports } from "./exports.js";
import { attach } from "./memory.js";
import { readWasm, type WasmSource } from "./source.js";

export type { WasmSource };

let loading: Promise<void> | undefined;

async function load(source: WasmSource): Promise<void> {
  try {
    const read = await readWasm(source);
    const module = read instanceof WebAssembly.Module ? read : await WebAssembly.compile(read);
    attach((await WebAssembly.instantiate(module)).exports as unknown as Exports);
  } catch (cause) {
    loading = undefined;
    const problem = `did not give a usable plumbline.wasm: ${cause}`;
    throw new PlumblineError("load-failed", "source", problem, { cause });
  }
}

/**
 * Loads the wasm module. Await it once before anything else; more calls do no harm.
 *
 * @param source Needed only if `plumbline.wasm` is not beside this script.
 */
export function init(source?: WasmSource): Promise<void> {
  loading ??= load(source ?? new URL("./plumbline.wasm", import.meta.url));
  return loading;
}
