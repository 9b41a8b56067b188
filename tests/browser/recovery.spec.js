// A lost device, on each GPU back end.

import {
  countChanged,
  countColoured,
  drag,
  expect,
  openFigure,
  pixelsOf,
  stateOf,
  test,
} from "./support.js";

test.beforeEach(async ({ page, tolerated }) => {
  tolerated.push(/CONTEXT_LOST_WEBGL/);
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...options) {
      const device = await requestDevice.apply(this, options);
      window.lose = () => device.destroy();
      return device;
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      const context = getContext.call(this, kind, ...options);
      if (kind === "webgl2")
        window.lose = () => context.getExtension("WEBGL_lose_context").loseContext();
      return context;
    };
  });
});

async function loseDevice(figure) {
  await figure.locator("canvas").evaluate((canvas) => {
    canvas.classList.add("old");
    window.lose();
  });
  await expect(figure.locator("canvas.old")).toHaveCount(0);
  await expect(figure).toHaveAttribute("data-state", "ready");
}

test("a lost device recovers, with the state and the picture kept", async ({ page }, {
  project,
}) => {
  const figure = await openFigure(page, "edge-box");
  await drag(figure.locator('[data-handle="sphere"]'), 30, 10);
  await figure.locator('[data-step="next"]').click();
  await page.mouse.move(1, 1);
  const [state, picture] = [await stateOf(figure), await pixelsOf(figure)];

  await loseDevice(figure);
  await expect(figure).toHaveAttribute("data-backend", project.name);
  expect(await stateOf(figure)).toEqual(state);
  expect(countChanged(picture, await pixelsOf(figure))).toBe(0);

  await drag(figure.locator('[data-handle="sphere"]'), -40, 0);
  expect(countChanged(picture, await pixelsOf(figure))).toBeGreaterThan(500);
});

test("a device that keeps failing gives way to the next back end", async ({ page }, {
  project,
}) => {
  const figure = await openFigure(page, "edge-box");
  for (let loss = 0; loss < 3; loss++) await loseDevice(figure);
  await expect(figure).toHaveAttribute(
    "data-backend",
    project.name === "webgpu" ? "webgl2" : "svg",
  );
  expect(countColoured(await pixelsOf(figure))).toBeGreaterThan(500);
});
