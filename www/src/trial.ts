// Times each way of drawing on the reader's GPU, and hands the times to the chart below it.

import type { Trial } from "#wasm/stage";
import { loadModule } from "./assets.ts";
import { Backends, grant } from "./backends.ts";
import { all, find } from "./dom.ts";
import type { GeoFigure } from "./figure/element.ts";
import { number, say } from "./words.ts";

/** A run has enough frames to last this many milliseconds, since a GPU is slow to report. */
const RUN = 40;
const RUNS = 5;

interface Opened {
  trial: Trial;
  canvas: OffscreenCanvas;
  backend: string;
  lost: Promise<never>;
}

async function open(width: number, height: number): Promise<Opened> {
  for (const backends = new Backends(); backends.current; backends.giveUp()) {
    try {
      const [canvas, backend] = [new OffscreenCanvas(width, height), backends.current];
      await grant(backend);
      const bindings = await loadModule<{ Trial: typeof Trial }>(
        backend === "webgpu" ? "stage" : backend,
      );
      let lose = (): void => {};
      const lost = new Promise<never>((_, reject) => {
        lose = reject;
      });
      lost.catch(() => {});
      canvas.addEventListener("webglcontextlost", lose);
      return { trial: await bindings.Trial.open(canvas, lose), canvas, backend, lost };
    } catch {
      // The next back end may do.
    }
  }
  throw new Error("no GPU");
}

/** The milliseconds that each of these frames took. */
async function time(
  { trial, backend, lost }: Opened,
  way: number,
  frames: number,
): Promise<number> {
  const started = performance.now();
  const poll = backend === "webgl2" ? setInterval(() => trial.poll()) : undefined;
  await Promise.race([lost, new Promise((done) => trial.run(way, frames, done))]).finally(() =>
    clearInterval(poll),
  );
  return (performance.now() - started) / frames;
}

export function startTrial(root: HTMLElement): void {
  const [button, verdict, picture] = [
    find(root, "button"),
    find(root, ".verdict"),
    find<HTMLCanvasElement>(root, "canvas"),
  ];
  const chart = root.nextElementSibling as GeoFigure;
  const cells = all(root, "dd");
  let opened: Opened | undefined;

  async function run(): Promise<void> {
    const [figure, pen] = [
      await chart.core(),
      picture.getContext("2d", { willReadFrequently: true }),
    ];
    const { triangles } = figure.state();
    opened ??= await open(picture.width, picture.height);
    opened.trial.prepare(triangles);
    const ways: { frames: number; runs: number[] }[] = [];
    const pictures: Uint8ClampedArray[] = [];
    for (const way of cells.keys()) {
      verdict.textContent = say("trial.running", String(way + 1));
      opened.trial.run(way, 1, () => {});
      const bitmap = opened.canvas.transferToImageBitmap();
      pen?.drawImage(bitmap, 0, 0);
      bitmap.close();
      pictures.push(
        pen?.getImageData(0, 0, picture.width, picture.height).data ?? new Uint8ClampedArray(),
      );

      let frames = 1;
      while (frames < 256 && frames * (await time(opened, way, frames)) < RUN) frames *= 2;
      ways.push({ frames, runs: [] });
    }
    // The ways take turns, so that a GPU that is still speeding up favours none of them.
    for (let round = 0; round < RUNS; round++) {
      for (const [way, { frames, runs }] of ways.entries()) {
        verdict.textContent = say("trial.running", String(way + 1));
        runs.push(await time(opened, way, frames));
      }
    }
    const times = ways.map(({ runs }) => runs.sort((a, b) => a - b)[RUNS >> 1] ?? 0);
    for (const [way, cell] of cells.entries()) {
      cell.textContent = say("trial.time", number(times[way] ?? 0, 2));
    }
    const same = pictures.every((each) =>
      each.every((value, i) => Math.abs(value - (pictures[0]?.[i] ?? 0)) <= 2),
    );
    verdict.dataset.passed = String(same);
    verdict.textContent = say(
      same ? "trial.same" : "trial.different",
      opened.backend === "webgpu" ? "WebGPU" : "WebGL2",
    );
    figure.answer(new Float64Array([triangles, ...times]));
    chart.redraw();
  }

  button.addEventListener("click", async () => {
    if (button.getAttribute("aria-disabled") === "true") return;
    button.setAttribute("aria-disabled", "true");
    delete verdict.dataset.passed;
    await run().catch(() => {
      opened = undefined;
      verdict.textContent = say("trial.no-gpu");
    });
    button.removeAttribute("aria-disabled");
  });
}
