// The site in Chromium, on the WebGPU path: how soon a lesson's first figure can be dragged on a
// slow line and a slow CPU, and what a drag costs.

import { chromium } from "@playwright/test";
import config from "../tests/browser/playwright.config.js";
import serve from "../tests/browser/server.js";
import { LESSONS } from "../tests/browser/support.js";

const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** Notes when the first figure has answered to a handle and drawn the result. */
function noteFirstDrag() {
  window.firstDrag = new Promise((resolve) => {
    const timer = setInterval(() => {
      const figure = document.querySelector("geo-figure");
      if (figure?.shadowRoot?.querySelector(".handles")?.inert !== false) return;
      clearInterval(timer);
      figure.scrollIntoView();
      figure.addEventListener("draw", () => resolve(performance.now()));
      const key = new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true });
      figure.shadowRoot.querySelector("[data-handle]").dispatchEvent(key);
    }, 10);
  });
}

/** The main thread's milliseconds for each frame of a drag: script, style, layout and paint. */
async function dragCost(page, session, figure) {
  const handle = figure.locator("[data-handle]").first();
  await handle.hover();
  await page.mouse.down();
  const swing = (frames) =>
    handle.evaluate(async (element, count) => {
      const { x, y } = element.getBoundingClientRect();
      for (let i = 0; i < count; i++) {
        const at = { clientX: x + 22 + 40 * Math.sin(i), clientY: y + 22, pointerId: 1 };
        element.dispatchEvent(new PointerEvent("pointermove", { ...at, bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
    }, frames);
  const spent = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    ).value;
  await swing(15);
  const before = await spent();
  await swing(30);
  const cost = (1000 * ((await spent()) - before)) / 30;
  await page.mouse.up();
  return cost;
}

const stop = await serve();
const browser = await chromium.launch(config.projects[0].use.launchOptions);
const [starts, drags] = [[], []];
for (const path of LESSONS) {
  const page = await browser.newPage({ ...config.use });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(noteFirstDrag);
  await page.goto(process.env.SITE + path, { waitUntil: "commit" });
  starts.push([await page.evaluate(() => window.firstDrag), path]);

  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.waitForSelector('geo-figure[data-backend="webgpu"]');
  for (const figure of await page.locator("article > geo-figure").all()) {
    drags.push([await dragCost(page, session, figure), await figure.getAttribute("name")]);
  }
  await page.close();
}
await browser.close();
stop();

for (const [what, list, target] of [
  ["First drag", starts, 2000],
  ["A frame of a drag", drags, 2],
]) {
  const shown = ([time, name]) => `${name} ${Number(time.toPrecision(3))}`;
  list.sort((a, b) => a[0] - b[0]);
  const over = list.filter(([time]) => time > target).map(shown);
  console.log(
    `${what}, in ms: median ${shown(list[list.length >> 1])}, worst ${shown(list.at(-1))}`,
  );
  console.log(`  ${over.length} of ${list.length} are over ${target}. ${over.join(", ")}`);
}
