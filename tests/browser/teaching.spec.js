// Links to a pose, full screen, SVG files, frames and paper.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import {
  countColoured,
  drag,
  expect,
  figureOf,
  openFigure,
  pixelsOf,
  stateOf,
  test,
  visit,
} from "./support.js";

async function posed(page) {
  const figure = await openFigure(page, "edge-box");
  await drag(figure.locator('[data-handle="sphere"]'), 31, 13);
  await drag(figure.locator('[data-handle="orbit"]'), 17, 5);
  await figure.locator('[data-step="next"]').click();
  await figure.locator('[data-action="share"]').click();
  return figure;
}

async function offered(figure, action) {
  await figure.locator(`[data-action="${action}"]`).click();
  await expect(figure.locator(".share input")).toBeVisible();
  return figure.locator(".share input").inputValue();
}

test("a link restores the pose exactly, also in a frame", async ({ page }) => {
  const figure = await posed(page);
  const [state, link] = [await stateOf(figure), await offered(figure, "link")];
  await page.goto("about:blank");
  await visit(page, link);
  await expect(figure).toBeInViewport();
  expect(await stateOf(figure)).toEqual(state);

  await page.goto("search/");
  const source = `${process.env.SITE}embed/?figure=edge-box${new URL(link).hash}`;
  await page.setContent(`<iframe src="${source}" width="700" height="800"></iframe>`);
  const framed = page.frameLocator("iframe").locator('geo-figure[data-state="ready"]');
  expect(await stateOf(framed)).toEqual(state);
});

test("the markup for embedding carries the pose", async ({ page }) => {
  const figure = await posed(page);
  const [state, markup] = [await stateOf(figure), await offered(figure, "embed")];
  await page.goto("404.html");
  await page.setContent(markup);
  await expect(figure).toHaveAttribute("data-state", "ready");
  expect(await stateOf(figure)).toEqual(state);
});

test("a damaged link is explained, and changes nothing", async ({ page }) => {
  const start = await stateOf(await openFigure(page, "edge-box"));
  for (const rest of ['"inputs":{"cen', '"inputs":{"center":"<b>"}}']) {
    await page.goto("about:blank");
    await visit(page, `lessons/edge-box/#pose={"version":1,"figure":"edge-box",${rest}`);
    await expect(figureOf(page, "edge-box").locator(".bad-link")).toBeVisible();
    expect(await stateOf(figureOf(page, "edge-box"))).toEqual(start);
  }
});

test("a saved SVG stands alone, with its labels and colours", async ({ page }) => {
  const figure = await posed(page);
  const saving = page.waitForEvent("download");
  await figure.locator('[data-action="save"]').click();
  const svg = readFileSync(await (await saving).path(), "utf8");
  expect(svg).toMatch(/<text .*<\/text>/);
  expect(svg).not.toContain("var(");
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  expect(countColoured(PNG.sync.read(await page.screenshot()))).toBeGreaterThan(2000);
});

test("full screen fills the screen, with the code in view", async ({ page }) => {
  const figure = await posed(page);
  const small = await figure.locator(".stage").boundingBox();
  await figure.locator('[data-action="full-screen"]').click();
  await expect.poll(async () => (await figure.boundingBox()).width).toBe(1280);
  expect((await figure.locator(".stage").boundingBox()).width).toBeGreaterThan(small.width);
  await expect(figure.locator(".current").first()).toBeInViewport();
  expect(countColoured(await pixelsOf(figure))).toBeGreaterThan(500);
});

test("the cheat sheet prints on one page", async ({ page }) => {
  for (const [path, format] of [
    ["cheat-sheet/", "A4"],
    ["cheat-sheet/", "Letter"],
    ["ja/cheat-sheet/", "A4"],
  ]) {
    await visit(page, path);
    const pdf = (
      await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } })
    ).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), `${path} on ${format}`).toHaveLength(1);
  }
});
