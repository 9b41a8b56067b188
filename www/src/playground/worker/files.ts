// Reads what a reader has dropped or picked.

import { compile, read } from "../../../../src/web/package/js/formats/read.ts";
import { fileAddress } from "../../assets.ts";
import type { Message } from "../protocol.ts";

let readers: WebAssembly.Module | undefined;
/** A glTF file that lacked its `.bin`, which may be the next thing to arrive. */
let waiting: File[] = [];

const isBuffer = (file: File): boolean => /\.bin$/i.test(file.name);

export async function readFiles(
  given: File[],
  progress: (done: number) => void,
): Promise<Message | { name: string; positions: Float32Array; indices: Uint32Array }> {
  const files = given.every(isBuffer) ? [...waiting, ...given] : given;
  const model = files.find((file) => /\.(obj|stl|ply|gltf|glb)$/i.test(file.name)) ?? files[0];
  const refuse = (key: string, details: string[] = []): Message => ({
    key: `file.${key}`,
    details,
    file: model?.name,
  });
  if (!model || isBuffer(model)) return refuse("only-bin");

  // Textures that came along are not read.
  const isCompanion = (file: File): boolean => file !== model && !file.type.startsWith("image/");
  const used = [model, ...(/\.gl(tf|b)$/i.test(model.name) ? files.filter(isCompanion) : [])];
  try {
    readers ??= await compile(fileAddress("formats"));
  } catch {
    return refuse("no-readers");
  }
  try {
    const result = await read(
      readers,
      used.map((file) => ({
        name: file.name,
        size: file.size,
        bytes: async () => new Uint8Array(await file.arrayBuffer().finally(() => progress(0.15))),
      })),
    );
    waiting = "code" in result && result.code === "missing-companion" ? used : [];
    return "code" in result ? refuse(result.code, result.details) : { name: model.name, ...result };
  } catch (error) {
    return refuse(error instanceof DOMException ? "unreadable" : "memory");
  }
}
