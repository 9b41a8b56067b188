// The npm package in a browser: the three.js example under Vite, and the bare files in a worker.

import { cpSync, symlinkSync } from "node:fs";
import { PNG } from "pngjs";
import { build, createLogger, createServer, preview } from "vite";
import { installed, ROOT } from "../package/support.js";
import { countChanged, expect, test } from "./support.js";

const SERVERS = {
  async dev(config) {
    return (await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })).listen();
  },
  async build(config) {
    await build({ ...config, build: { chunkSizeWarningLimit: 2000 } });
    return preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  },
};

for (const [mode, start] of Object.entries(SERVERS)) {
  test(`the three.js example runs from the tarball in vite ${mode}`, async ({
    page,
    tolerated,
  }) => {
    const root = installed();
    for (const file of ["index.html", "main.ts"])
      cpSync(`${ROOT}/examples/three/${file}`, `${root}/${file}`);
    symlinkSync(`${ROOT}/node_modules/three`, `${root}/node_modules/three`);
    const warnings = [];
    const customLogger = { ...createLogger("silent"), warn: (text) => warnings.push(text) };
    const server = await start({ root, customLogger, configFile: false, logLevel: "warn" });
    tolerated.push(/^\[vite\] connect/);

    await page.setViewportSize({ width: 480, height: 320 });
    await page.goto(server.resolvedUrls.local[0]);
    await page.locator("canvas").waitFor();
    const picture = async () => PNG.sync.read(await page.screenshot());
    const first = await picture();
    // The ball alone covers 400 pixels, so this many are dents.
    await expect.poll(async () => countChanged(first, await picture())).toBeGreaterThan(3000);
    await page.goto("about:blank");
    await server.close();
    expect(warnings).toEqual([]);
  });
}

test("the package runs in a worker with no bundler", async ({ page }) => {
  await page.goto("./");
  const distance = await page.evaluate(() => {
    const code = `import init, { World } from "${new URL("pkg/plumbline.js", location.href)}";
      await init();
      postMessage(World.fromArrays([0,0,0, 0,0,4, 4,0,0], [0,1,2]).closestPoint(1, 3, 1, 9).distance);`;
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), {
      type: "module",
    });
    return new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: (event) => resolve(event.data), onerror: reject }),
    );
  });
  expect(distance).toBe(3);
});
