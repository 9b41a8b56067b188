// The crate as a stranger gets it.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { elsewhere, ROOT, run } from "./support.js";

const env = { CARGO_TARGET_DIR: join(ROOT, "target/outside") };

/** Runs the example as a program of its own, whose one dependency comes from `source`. */
function assertExampleRuns(source) {
  const game = elsewhere();
  mkdirSync(`${game}/src`);
  cpSync(`${ROOT}/src/plumbline/examples/footprints.rs`, `${game}/src/main.rs`);
  cpSync(`${ROOT}/Cargo.lock`, `${game}/Cargo.lock`);
  writeFileSync(
    `${game}/Cargo.toml`,
    `[package]\nname = "game"\nedition = "2024"\n[dependencies]\nplumbline = { ${source} }\n`,
  );
  assert.match(run(game, "cargo", ["run"], env), /^(landed at .*, and moved \d\d+ vertices\n){4}$/);
  const tree = run(game, "cargo", ["tree", "--prefix", "none"], env);
  assert.deepEqual(tree.match(/^\S+/gm), ["game", "plumbline", "glam"]);
}

test("it works from `cargo package`", () => {
  const folder = elsewhere();
  run(ROOT, "cargo", ["package", "-p", "plumbline", "--allow-dirty", "--no-verify"], env);
  const name = `plumbline-${JSON.parse(readFileSync(`${ROOT}/dist/pkg/package.json`)).version}`;
  run(folder, "tar", ["xzf", `${env.CARGO_TARGET_DIR}/package/${name}.crate`]);
  for (const file of ["README.md", "LICENSE-MIT", "LICENSE-APACHE"]) {
    assert.ok(readdirSync(`${folder}/${name}`).includes(file), file);
  }
  assertExampleRuns(`path = "${folder}/${name}"`);
});

test("it works from a git URL", () => {
  const clone = elsewhere();
  for (const part of ["Cargo.toml", "src", "tests", "benches"]) {
    cpSync(`${ROOT}/${part}`, `${clone}/${part}`, { recursive: true });
  }
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const command of [["init"], ["add", "."], [...identity, "commit", "-m", "Copy"]])
    run(clone, "git", command);
  assertExampleRuns(`git = "${pathToFileURL(clone)}"`);
});
