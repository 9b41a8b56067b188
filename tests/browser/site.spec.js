import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import {
  bringUp,
  countColoured,
  expect,
  figureOf,
  figuresOn,
  LESSONS,
  PAGES,
  PHONE,
  pixelsOf,
  settle,
  stateOf,
  test,
  visit,
} from "./support.js";

const BUDGET = 250_000;

test("next leads from the front page through every lesson, and previous leads back", async ({
  page,
}) => {
  await page.goto("./");
  await expect(
    page.getByText(/Japanese hobbyist.s programming log of 1999.*DX Library/),
  ).toBeVisible();
  const order = await page
    .locator(".contents a")
    .evaluateAll((links) => links.map((link) => link.href));
  expect(order).toHaveLength(LESSONS.length);

  await page.locator(".start").click();
  for (const [index, address] of order.entries()) {
    await expect(page).toHaveURL(address);
    const isAppendix = index + 1 === order.length;
    await page.waitForLoadState();
    expect(await page.locator("article > geo-figure").count()).toBeGreaterThanOrEqual(
      isAppendix ? 1 : 3,
    );
    await expect(page.locator(".stepper").first()).toBeVisible();
    const previous = await page.locator('a[rel="prev"]').evaluate((link) => link.href);
    expect(previous).toBe(order[index - 1] ?? process.env.SITE);
    if (index + 1 < order.length) await page.locator('a[rel="next"]').click();
  }
  await expect(page.locator('a[rel="next"]')).toHaveCount(0);
});

for (const path of PAGES) {
  test(`${path}: fetches at most 250 KB gzipped, all from its own origin`, async ({ page }) => {
    const bodies = new Map();
    page.on("response", (response) => bodies.set(response.url(), response.body()));
    await visit(page, path);
    await page.waitForLoadState("networkidle");

    let total = 0;
    for (const [address, body] of bodies) {
      expect(address.startsWith(process.env.SITE), address).toBe(true);
      expect(address).not.toContain("webgl2");
      total += gzipSync(await body).length;
    }
    console.log(`${path} fetches ${Math.round(total / 1000)} KB gzipped`);
    expect([...bodies.keys()].filter((address) => address.endsWith(".wasm"))).toHaveLength(2);
    expect(total).toBeLessThanOrEqual(BUDGET);
  });
}

/** Labels that cover each other or a handle, and anything that sticks out of the figure. */
function crowding({ shadowRoot: root }) {
  const box = (element, inset) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const name = element.dataset.handle ?? element.textContent;
    return {
      name,
      left: left + inset,
      right: right - inset,
      top: top + inset,
      bottom: bottom - inset,
    };
  };
  const boxes = (selector, inset) =>
    [...root.querySelectorAll(selector)].map((each) => box(each, inset));
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [labels, handles, [frame]] = [
    boxes(".labels > span", 1.5),
    boxes(".handles button", 15),
    boxes(".figure", 0),
  ];

  const covered = labels.flatMap((label, index) =>
    [...labels.slice(index + 1), ...handles]
      .filter((other) => meet(label, other))
      .map((other) => `${label.name} on ${other.name}`),
  );
  const inside = boxes(".labels > span, .toolbar button, .controls > *, .stepper > *", 0.5);
  const outside = inside.filter(
    ({ left, right }) => left < right && (left < frame.left || right > frame.right),
  );
  return [...covered, ...outside.map(({ name }) => `${name} sticks out`)];
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(device, () => {
    test.use(options);

    test("the first screen is a live figure and the way into lesson one", async ({ page }) => {
      await visit(page, "./");
      await expect(page.locator(".stage")).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".start")).toBeInViewport({ ratio: 0.99 });
    });

    for (const path of LESSONS) {
      test(`${path}: nothing overflows or overlaps, in any preset`, async ({ page }) => {
        await visit(page, path);
        const widest = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(widest).toBe(page.viewportSize().width);
        const clipped = await page
          .locator(".formula")
          .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
        expect(clipped).toBe(0);

        for (const name of figuresOn(path)) {
          const figure = await bringUp(figureOf(page, name));
          expect.soft(await figure.evaluate(crowding), name).toEqual([]);
          for (const button of await figure.locator('[data-preset], [data-action="solve"]').all()) {
            await button.dispatchEvent("click");
            await settle(page);
            expect
              .soft(await figure.evaluate(crowding), `${name}: ${await button.textContent()}`)
              .toEqual([]);
          }
        }
      });
    }
  });
}

test("a figure works in another origin's page, untouched by its styles", async ({
  page,
  tolerated,
}) => {
  tolerated.push(/Failed to load resource/, /no-such.*cannot start/s);
  const html = `<!doctype html>
    <style>* { color: red !important; font-size: 40px; letter-spacing: 5px } button { display: none }</style>
    <script type="module" src="${process.env.SITE}geo-figure.js"></script>
    <geo-figure name="edge-box"></geo-figure><geo-figure name="no-such"></geo-figure>`;
  const host = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(html),
  );
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  await page.goto(`http://127.0.0.1:${host.address().port}/`);

  const figure = figureOf(page, "edge-box");
  await expect(figure).toHaveAttribute("data-state", "ready");
  await expect(figure.locator(".caption")).toHaveCSS("color", "rgb(34, 38, 44)");
  await figure.locator('[data-step="next"]').click();
  expect((await stateOf(figure)).step).toBe(1);
  expect(countColoured(await pixelsOf(await bringUp(figure)))).toBeGreaterThan(500);
  await expect(figureOf(page, "no-such")).toHaveAttribute("data-state", "failed");
});

test("a square root is drawn with its sign", async ({ page }) => {
  await visit(page, "cheat-sheet/");
  const root = page.locator("msqrt").first();
  await root.evaluate((element) => {
    element.style.color = "red";
    for (const child of element.children) child.style.visibility = "hidden";
  });
  const { width, height, data } = PNG.sync.read(await root.screenshot());
  // The bar is along the top, so only the sign can colour the lower half.
  const lower = { data: data.subarray(4 * width * (height >> 1)) };
  expect(countColoured(lower)).toBeGreaterThan(8);
});
