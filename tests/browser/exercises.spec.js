// "Write it yourself".

import { readdirSync, readFileSync } from "node:fs";
import { bringUp, countColour, DIST, expect, pixelsOf, stateOf, test, visit } from "./support.js";

const FOLDER = `${DIST}../pages/exercises/`;

/** For each lesson, edits that turn its solution into a classic mistake. */
const MISTAKES = {
  vectors: [
    ["if (size === 0)", "if (false)"],
    [" / size", ""],
  ],
  "box-corners": [
    ["!(t >= 0 && t <= 1)", "t < 0 || t > 1"],
    [" && t <= 1", ""],
  ],
  "perpendicular-foot": [
    ["length(w) === 0", "false"],
    ["sub(c, t0))", "c)"],
  ],
  "inside-test": [
    [/dot\((cross.*), n\)/, "$1.y"],
    ["length(n) === 0", "false"],
  ],
  rounding: [["sub(a, p)", "sub(p, a)"]],
  "edge-box": [
    ["Math.min(Math.max(t, 0), 1)", "t"],
    ["size > 0", "true"],
  ],
  "push-out": [
    ["gap > 0.0001 * r", "true"],
    ["gap >= r", "false"],
  ],
  "substep-spheres": [
    ["Math.ceil", "Math.floor"],
    ["Math.min(i * spacing, whole)", "i * spacing"],
  ],
  "ray-sphere": [
    ["entry < 0 ? exit : entry", "exit"],
    ["exit < 0", "false"],
  ],
  "swept-sphere": [
    ["s >= 0 && s <= 1", "true"],
    [" - Math.sqrt(q / dot(v, v))", ""],
  ],
  sliding: [[" && allows(n1, onto(n0))", ""]],
  "ground-probe": [
    ["d.y >= 0", "d.y === 0"],
    ["t < first", "t <= 1"],
  ],
  "bounding-boxes": [[", 0, ", ", "]],
  "box-tree": [["> r", "> 0"]],
  denting: [
    [" * (1 - s) ** 2", ""],
    ["s >= 1", "false"],
  ],
  "after-the-dent": [
    ["length(w) === 0", "false"],
    ["sub(a, p), sub(b, p)", "sub(b, p), sub(a, p)"],
  ],
};

async function open(page, slug) {
  await visit(page, `lessons/${slug}/`);
  const desk = page.locator("code-exercise");
  await desk.locator("textarea").focus();
  const [editor, verdict] = [desk.locator(".cm-content"), desk.locator(".verdict")];
  const run = async (code) => {
    await editor.fill(code);
    await desk.locator('[data-action="run"]').click();
    await expect(verdict).toHaveAttribute("data-passed", /true|false/);
    return verdict.textContent();
  };
  return { editor, run, figure: desk.locator("geo-figure") };
}

for (const slug of readdirSync(FOLDER).map((file) => file.replace(".js", ""))) {
  test(`${slug}: the solution passes, and the classic mistakes fail`, async ({ page }) => {
    const { run, figure } = await open(page, slug);
    const solution = readFileSync(`${FOLDER}${slug}.js`, "utf8");
    expect(await run(solution)).toBe("All 60 cases pass.");
    for (const [right, wrong] of MISTAKES[slug]) {
      expect
        .soft(await run(solution.replace(right, wrong)), String(right))
        .toMatch(/^Case \d+ of 60 fails/);
      expect.soft((await stateOf(figure)).correct).toBe(false);
    }
  });
}

test("the failing case is loaded, with the reader's answer drawn beside the right one", async ({
  page,
}) => {
  const { run, figure } = await open(page, "edge-box");
  const red = async () => countColour(await pixelsOf(await bringUp(figure)), [205, 45, 60]);
  expect(await red()).toBe(0);
  const unclamped =
    "function closestOnEdge(a, b, c) { const e = sub(b, a); return add(a, scale(e, dot(e, sub(c, a)) / dot(e, e))) }";
  expect(await run(unclamped)).toContain("Past the end");
  expect(await red()).toBeGreaterThan(10);
  await expect(figure.locator(".labels")).toContainText(/correct.*yours/s);
});

test("each kind of fault gets a plain message, and the draft is kept", async ({ page }) => {
  const { run } = await open(page, "vectors");
  const body = (code) => `function project(u, v) { ${code} }`;
  expect(await run("function project(u, v) {")).toContain("not valid JavaScript");
  expect(await run("function other() {}")).toContain("Keep the name of the function: project");
  expect(await run(body("return 3"))).toContain("it returned 3");
  expect(await run(body('throw new Error("<img src=x>")'))).toContain("Error: <img src=x>");
  expect(await run(body("for (;;);"))).toContain("a loop that never ends");
  const { editor } = await open(page, "vectors");
  await expect(editor).toHaveText(body("for (;;);"));
});

test("the editor is fetched only when it is wanted, and the text area does without it", async ({
  page,
  tolerated,
}) => {
  tolerated.push(/Failed to load resource/);
  let asked = 0;
  await page.route("**/editor.*.js", (route) => ++asked && route.abort());
  await visit(page, "lessons/vectors/");
  expect(asked).toBe(0);
  await page.locator("textarea").fill(readFileSync(`${FOLDER}vectors.js`, "utf8"));
  await page.keyboard.press("Control+Enter");
  await expect(page.locator(".verdict")).toHaveText("All 60 cases pass.");
  expect(asked).toBe(1);
});
