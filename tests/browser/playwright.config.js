import { defineConfig } from "@playwright/test";

const quiet = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

// With only some of the Vulkan flags an adapter is granted, and the canvas stays blank.
const vulkan = ["--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-angle=swiftshader"];
const software =
  process.platform === "linux" ? [...vulkan, "--use-webgpu-adapter=swiftshader"] : [];

const project = (name, args, testMatch) => ({
  name,
  testMatch,
  use: { launchOptions: { executablePath: process.env.CHROME, args: [...quiet, ...args] } },
});

export default defineConfig({
  globalSetup: "./server.js",
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 900 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 60_000,
  },
  projects: [
    project("webgpu", ["--enable-unsafe-webgpu", ...software], "*.spec.js"),
    project(
      "webgl2",
      ["--enable-unsafe-swiftshader"],
      /(figures|recovery|playground|experiment)\.spec/,
    ),
    project("svg", ["--disable-3d-apis"], /(figures|playground)\.spec/),
  ],
});
