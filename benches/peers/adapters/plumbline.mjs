// Plumbline, from the package folder named by PLUMBLINE_PKG. Its World already is the common interface.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.env.PLUMBLINE_PKG;

export async function load() {
  if (!folder) throw new Error("set PLUMBLINE_PKG to the folder that holds plumbline.js");
  const { default: init, World } = await import(pathToFileURL(resolve(folder, "plumbline.js")));
  await init();
  return ({ positions, indices }) => World.fromArrays(positions, indices);
}

// formats/ loads only when loadMesh is called.
export async function download() {
  const files = readdirSync(folder, { recursive: true }).filter(
    (file) => /\.(m?js|wasm)$/.test(file) && !file.startsWith("formats"),
  );
  return files.map((file) => readFileSync(resolve(folder, file)));
}
