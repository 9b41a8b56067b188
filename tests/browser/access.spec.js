// Screen readers, keyboards, fingers, zoom and forced colours.

import AxeBuilder from "@axe-core/playwright";
import {
  bringUp,
  countColoured,
  expect,
  figureOf,
  figuresOn,
  LESSONS,
  OTHERS,
  openFigure,
  PAGES,
  PHONE,
  pixelsOf,
  settle,
  stateOf,
  test,
  visit,
} from "./support.js";

const EVERY = [...PAGES, ...OTHERS];

for (const path of [
  ...EVERY,
  "embed/",
  "404.html",
  "ja/",
  "ja/lessons/sliding/",
  "ja/playground/",
]) {
  test(`${path}: axe finds nothing, light or dark`, async ({ page }) => {
    await visit(page, path);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      // Only colours differ in the dark.
      const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] });
      const { violations } = await (colorScheme === "dark"
        ? axe.withRules("color-contrast")
        : axe
      ).analyze();
      const found = violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].failureSummary}`,
      );
      expect.soft(found, colorScheme).toEqual([]);
    }
  });
}

for (const path of LESSONS) {
  test(`${path}: each figure is described, and each handle takes the keys`, async ({ page }) => {
    await visit(page, path);
    for (const name of figuresOn(path)) {
      const figure = figureOf(page, name);
      await expect(figure.locator(".figure")).toHaveAttribute("aria-label", /.{20}/);
      await bringUp(figure);
      for (const handle of await figure.locator("[data-handle]").all()) {
        const before = JSON.stringify(await stateOf(figure));
        let moved = false;
        for (const key of ["ArrowRight", "ArrowUp", "ArrowLeft"]) {
          if (!moved) await handle.press(key);
          moved = JSON.stringify(await stateOf(figure)) !== before;
        }
        expect.soft(moved, `${name}: ${await handle.getAttribute("data-handle")}`).toBe(true);
      }
      await expect(figure.locator(".readout")).toHaveAttribute("aria-live", "polite");
      await expect(figure.locator(".readout")).not.toBeEmpty();
    }
  });
}

/** Buttons whose words stick out of them. */
function burstButtons() {
  return [...document.querySelectorAll("button, label")]
    .filter((control) => control.clientWidth > 0 && control.scrollWidth > control.clientWidth + 1)
    .map((control) => control.textContent);
}

/** Controls under 44 px. Links in running text are left out, as in WCAG. */
function smallTargets() {
  const roots = [
    document,
    ...[...document.querySelectorAll("geo-figure")].map((each) => each.shadowRoot),
  ];
  return roots
    .flatMap((root) => [
      ...root.querySelectorAll("button, input, select, summary, nav a, .contents a, .start"),
    ])
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map(
      (control) =>
        (control.matches("[type=radio], [type=checkbox], [type=file]") &&
          control.closest("label")) ||
        control,
    )
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(
      (control) =>
        `${control.outerHTML.slice(0, 80)} ${control.offsetWidth}×${control.offsetHeight}`,
    );
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const path of EVERY) {
    test(`${path}: targets are 44 px, and a figure shows with its current lines`, async ({
      page,
    }) => {
      for (const each of [`ja/${path}`, path]) {
        await visit(page, each);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), each)
          .toBe(360);
        expect.soft(await page.evaluate(smallTargets), each).toEqual([]);
        expect.soft(await page.evaluate(burstButtons), each).toEqual([]);
      }
      const names = await page
        .locator('geo-figure:has([data-step="next"][aria-disabled="false"])')
        .evaluateAll((all) => all.map((figure) => figure.getAttribute("name")));
      for (const name of names) {
        const figure = figureOf(page, name);
        await figure.locator('[data-step="next"]').tap();
        await settle(page);
        const [stage, line] = [
          await figure.locator(".stage").boundingBox(),
          await figure.locator(".current").last().boundingBox(),
        ];
        expect.soft(line.y + line.height - stage.y, name).toBeLessThanOrEqual(740);
      }
    });
  }
});

test.describe("at 200% with forced colours", () => {
  test.use({ viewport: { width: 640, height: 450 }, deviceScaleFactor: 2, forcedColors: "active" });

  test("a figure keeps its colours, and its choice shows", async ({ page }) => {
    const figure = await openFigure(page, "rounding", "crack-map");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
    await page.setViewportSize({ width: 640, height: 800 });
    expect(countColoured(await pixelsOf(await bringUp(figure)))).toBeGreaterThan(5000);
    const look = (selector) =>
      figure
        .locator(selector)
        .evaluate(
          (span) => `${getComputedStyle(span).background} ${getComputedStyle(span).outline}`,
        );
    expect(await look(":checked + span")).not.toBe(await look("[type=radio]:not(:checked) + span"));
  });
});
