// The package against the material beside the checkout, where that is at hand.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { NO_SHARED, PACKAGE, run, SHARED } from "./support.js";

test("every scene passes", { skip: NO_SHARED }, () => {
  const scenes = readdirSync(`${SHARED}/scenes`).map((name) => `scenes/${name}`);
  const report = run(SHARED, "node", ["peers/scenes.mjs", ...scenes], { PLUMBLINE_PKG: PACKAGE });
  assert.match(report, new RegExp(`^${scenes.length}/${scenes.length} scenes pass`, "m"));
});

test("every public mesh file reads right", { skip: NO_SHARED }, () => {
  const report = run(SHARED, "node", ["meshes/check.mjs"], { PLUMBLINE_PKG: PACKAGE });
  assert.match(report, /^(\d+)\/\1 files read right/m);
});
