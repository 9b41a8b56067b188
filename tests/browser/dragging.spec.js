import {
  countChanged,
  drag,
  expect,
  middleOf,
  openFigure,
  PHONE,
  pixelsOf,
  settle,
  stateOf,
  test,
} from "./support.js";

const minus = (a, b) => a.map((part, axis) => part - b[axis]);
const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * b[axis], 0);
const handleOf = (figure, name = "sphere") => figure.locator(`[data-handle="${name}"]`);
const scrolled = (page) => page.evaluate(() => scrollY);

test("the handle stays under the pointer, and the foot is the true foot", async ({ page }) => {
  const figure = await openFigure(page, "perpendicular-foot");
  const [from, start] = [await middleOf(handleOf(figure)), await stateOf(figure)];

  // An off-centre grab does not make the sphere jump, and shows the plane of the drag.
  const resting = await pixelsOf(figure);
  await page.mouse.move(from.x + 12, from.y + 9);
  await page.mouse.down();
  expect((await stateOf(figure)).center).toEqual(start.center);
  expect(countChanged(resting, await pixelsOf(figure), 4)).toBeGreaterThan(1000);
  await page.mouse.move(from.x + 92, from.y + 39);
  await page.mouse.up();
  await settle(page);

  const to = await middleOf(handleOf(figure));
  expect(Math.hypot(to.x - from.x - 80, to.y - from.y - 30)).toBeLessThan(1);
  const { center, foot, triangle, distance } = await stateOf(figure);
  expect(center[1]).toBe(start.center[1]);
  const drop = minus(center, foot);
  expect(Math.hypot(...drop)).toBeCloseTo(distance, 4);
  for (const corner of triangle) expect(dot(drop, minus(corner, foot))).toBeCloseTo(0, 4);
});

test("the stem changes only the height", async ({ page }) => {
  const figure = await openFigure(page, "perpendicular-foot");
  const { center } = await stateOf(figure);
  await drag(handleOf(figure, "sphere-height"), 30, -40);
  const moved = minus((await stateOf(figure)).center, center);
  expect([moved[0], moved[2]]).toEqual([0, 0]);
  expect(moved[1]).toBeGreaterThan(0.4);
});

test("a handle cannot leave the stage, and only the primary button drags", async ({ page }) => {
  const figure = await openFigure(page, "perpendicular-foot");
  const [from, start] = [await middleOf(handleOf(figure)), await stateOf(figure)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(from.x + 50, from.y);
  await page.mouse.up({ button: "middle" });
  expect(await stateOf(figure)).toEqual(start);

  await drag(handleOf(figure), 900, 600);
  await settle(page);
  const [to, stage] = [
    await middleOf(handleOf(figure)),
    await figure.locator(".stage").boundingBox(),
  ];
  expect(to.x).toBeLessThan(stage.x + stage.width);
  expect(to.y).toBeLessThan(stage.y + stage.height);
});

test("arrow keys move the last handle touched, and the wheel scrolls the page", async ({
  page,
}) => {
  const figure = await openFigure(page, "perpendicular-foot");
  const [top, { center }] = [await scrolled(page), await stateOf(figure)];
  await handleOf(figure).click();
  await page.keyboard.press("ArrowDown");
  expect((await stateOf(figure)).center[2]).toBeGreaterThan(center[2]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowUp");
  expect((await stateOf(figure)).center[1]).toBeGreaterThan(center[1]);
  expect(await scrolled(page)).toBe(top);

  await page.mouse.wheel(0, 200);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(top + 100);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function swipe(page, { x, y }, dx, dy, ending = "touchEnd") {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (let part = 1; part <= 6; part++) {
      await touch("touchMove", [{ x: x + (dx * part) / 6, y: y + (dy * part) / 6 }]);
      await settle(page);
    }
    await touch(ending, []);
    await settle(page);
  }

  test("a finger drags a handle, and scrolls the page from anywhere else", async ({ page }) => {
    const figure = await openFigure(page, "perpendicular-foot");
    const [top, start] = [await scrolled(page), await stateOf(figure)];
    await swipe(page, await middleOf(handleOf(figure)), 30, 40);
    expect((await stateOf(figure)).center).not.toEqual(start.center);
    await swipe(page, await middleOf(handleOf(figure, "orbit")), 30, -30);
    const turned = await stateOf(figure);
    expect(turned.view).not.toEqual(start.view);
    expect(await scrolled(page)).toBe(top);

    await swipe(page, { x: 330, y: 230 }, 0, -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(top + 80);
    expect(await stateOf(figure)).toEqual(turned);
  });

  test("a cancelled touch ends the drag", async ({ page }) => {
    const figure = await openFigure(page, "perpendicular-foot");
    await swipe(page, await middleOf(handleOf(figure)), 20, 0, "touchCancel");
    await expect(figure.locator(".held")).toHaveCount(0);
    await figure.locator('[data-view="top"]').tap();
    expect((await stateOf(figure)).view.pitch).toBe(90);
  });
});
