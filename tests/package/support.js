import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const PACKAGE = join(ROOT, "dist/pkg");
export const SHARED = join(ROOT, "../shared");
export const NO_SHARED = !existsSync(SHARED) && "../shared is absent";

export const FLOOR = [
  new Float32Array([-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9]),
  new Uint32Array([0, 1, 2, 0, 2, 3]),
];

export function run(folder, program, args, env = {}) {
  const options = { cwd: folder, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } };
  return execFileSync(program, args, options);
}

/** An empty folder outside the checkout, which goes when the process ends. */
export function elsewhere() {
  const folder = mkdtempSync(join(tmpdir(), "plumbline-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A project outside the checkout that has installed the tarball of `npm pack`. */
export function installed() {
  const folder = elsewhere();
  writeFileSync(`${folder}/package.json`, '{ "private": true, "type": "module" }');
  const tarball = run(folder, "npm", ["pack", "--silent", PACKAGE]).trim();
  run(folder, "npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
  return folder;
}
