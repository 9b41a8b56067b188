// Every figure of every page, on each back end.

import {
  bringUp,
  countChanged,
  countColoured,
  drag,
  expect,
  figureOf,
  figuresOn,
  PAGES,
  pixelsOf,
  shareUnlike,
  stateOf,
  test,
  visit,
} from "./support.js";

/** The canvas shows the same picture as the SVG, but for the smoothing of edges. */
async function expectSameAsSvg(figure, drawn) {
  const showSvg = (display) =>
    figure.evaluate((element, value) => {
      element.shadowRoot.querySelector(".still").style.display = value;
      element.shadowRoot.querySelector("canvas").hidden = Boolean(value);
    }, display);
  await figure.page().evaluate(() => dispatchEvent(new Event("beforeprint")));
  await showSvg("block");
  const still = await pixelsOf(figure);
  await showSvg("");
  expect(shareUnlike(drawn, still)).toBeLessThan(0.001);
}

for (const path of PAGES) {
  test(`${path}: each figure draws, and each handle moves it`, async ({ page }, { project }) => {
    await visit(page, path);
    for (const name of figuresOn(path)) {
      await test.step(name, async () => {
        const figure = await bringUp(figureOf(page, name));
        await expect(figure).toHaveAttribute("data-backend", project.name);
        await expect(figure.locator("canvas")).toHaveCount(project.name === "svg" ? 0 : 1);

        let before = await pixelsOf(figure);
        expect(countColoured(before)).toBeGreaterThan(500);
        if (project.name !== "svg") await expectSameAsSvg(figure, before);

        const handles = await figure.locator("[data-handle]").all();
        expect(handles.length).toBeGreaterThan(0);
        for (const handle of handles) {
          const [label, state] = [await handle.getAttribute("data-handle"), await stateOf(figure)];
          await drag(handle, 28, -18);
          expect(await stateOf(figure), label).not.toEqual(state);
          const after = await pixelsOf(figure);
          expect(countChanged(before, after), label).toBeGreaterThan(30);
          before = after;
        }
      });
    }
  });
}
