// Runs the mesh readers of `src/web/formats`.

import { readWasm } from "../source.js";

interface Exports {
  memory: WebAssembly.Memory;
  check(bytes: number): number;
  room(length: number): number;
  read_given(): number;
}

export interface Refusal {
  code: string;
  /** The values in the message, for a translation of it. */
  details: string[];
  message: string;
}

type Place = [address: number, length: number];
type Answer = { refusal?: Refusal; positions: Place; indices: Place };

/** A file, whose bytes need not be fetched until its size has been accepted. */
export interface Given {
  name: string;
  size: number;
  bytes(): Uint8Array | Promise<Uint8Array>;
}

export async function compile(address: URL): Promise<WebAssembly.Module> {
  return WebAssembly.compile((await readWasm(address)) as BufferSource);
}

/** The first file is the model, and the rest are its companions. */
export async function read(
  module: WebAssembly.Module,
  files: Given[],
): Promise<Refusal | { positions: Float32Array; indices: Uint32Array }> {
  const wasm = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  const answer = (address: number): Answer => {
    const text = new Uint8Array(wasm.memory.buffer, address >>> 0);
    return JSON.parse(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
  };
  const give = (bytes: Uint8Array): void => {
    const address = wasm.room(bytes.length) >>> 0;
    new Uint8Array(wasm.memory.buffer).set(bytes, address);
  };

  const tooLarge = answer(wasm.check(files.reduce((sum, file) => sum + file.size, 0))).refusal;
  if (tooLarge) return tooLarge;
  for (const file of files) {
    give(new TextEncoder().encode(file.name));
    give(await file.bytes());
  }
  const { refusal, positions, indices } = answer(wasm.read_given());
  return (
    refusal ?? {
      positions: new Float32Array(wasm.memory.buffer, ...positions).slice(),
      indices: new Uint32Array(wasm.memory.buffer, ...indices).slice(),
    }
  );
}
