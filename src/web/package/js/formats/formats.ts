// The part of `loadMesh` that is fetched on first use.

import type { PlumblineError } from "../error.js";
import type { Bytes, LoadedMesh } from "../load.js";
import { compile, type Given, read } from "./read.js";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The error's class is passed in, as this bundle must not have a second copy of it. */
export async function load(
  Refusal: typeof PlumblineError,
  bytes: Bytes,
  fileName: string,
  companions: Record<string, Bytes>,
): Promise<LoadedMesh> {
  if (typeof fileName !== "string") throw new Refusal("wrong-type", "fileName", "must be a string");
  const given = (argument: string, name: string, contents: Bytes): Given => {
    const view = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
    if (!ArrayBuffer.isView(view))
      throw new Refusal("wrong-type", argument, "must be given as a Uint8Array");
    const whole = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    return { name, size: whole.length, bytes: () => whole };
  };
  const others = Object.entries(companions ?? {}).map((entry) => given("companions", ...entry));
  const files = [given("bytes", fileName, bytes), ...others];

  compiled ??= compile(new URL("./formats.wasm", import.meta.url)).catch((cause) => {
    compiled = undefined;
    throw new Refusal("load-failed", "formats.wasm", `could not be loaded: ${cause}`, { cause });
  });
  const result = await read(await compiled, files);
  if ("positions" in result) return result;
  const problem = `of ${fileName} cannot be read. ${result.message}`;
  throw Object.assign(new Refusal("bad-file", "bytes", problem), { reason: result.code });
}
