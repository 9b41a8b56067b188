// The page's one GPU device: WebGPU if it is granted, else WebGL2, else none.

import type { Gpu, Target } from "#wasm/renderer";
import { loadModule } from "./assets.ts";
import { type Backend, Backends, grant } from "./backends.ts";

export interface Drawing {
  pixels: [number, number];
  /** The width and height in CSS pixels, then the palette. */
  stage: Float32Array;
  instances: Float32Array;
}

export class Device {
  readonly #targets = new WeakMap<HTMLCanvasElement, Target>();

  /** WebGL2 can draw only on the `shared` canvas, from which each figure takes a copy. */
  constructor(
    readonly backend: Backend,
    private readonly gpu: Gpu,
    private readonly shared: HTMLCanvasElement | undefined,
    private readonly lose: () => void,
  ) {}

  /** Returns false if that failed, and then the device is replaced. */
  draw(canvas: HTMLCanvasElement, { pixels, stage, instances }: Drawing): boolean {
    try {
      const shrink = Math.min(1, this.gpu.limit / Math.max(...pixels));
      const [columns, rows] = [Math.floor(pixels[0] * shrink), Math.floor(pixels[1] * shrink)];
      const surface = this.shared ?? canvas;
      const target = this.#targets.get(surface) ?? this.gpu.target(surface);
      this.#targets.set(surface, target);
      this.gpu.draw(target, columns, rows, stage, instances);
      if (this.shared) copy(this.shared, canvas);
      return true;
    } catch {
      this.lose();
      return false;
    }
  }
}

function copy(from: HTMLCanvasElement, to: HTMLCanvasElement): void {
  if (to.width !== from.width) to.width = from.width;
  if (to.height !== from.height) to.height = from.height;
  const context = to.getContext("2d");
  if (!context) throw new Error("the canvas has no 2D context");
  context.drawImage(from, 0, 0);
}

const backends = new Backends();
const watchers = new Set<() => void>();
let status: Device | "unasked" | "searching" | "none" = "unasked";

function announce(next: typeof status): void {
  status = next;
  for (const watcher of watchers) watcher();
}

async function open(backend: Backend): Promise<Device | undefined> {
  const shared = backend === "webgl2" ? document.createElement("canvas") : undefined;
  await grant(backend, shared);

  let lost = false;
  const lose = (): void => {
    if (lost) return;
    lost = true;
    if (status instanceof Device) recover();
  };
  shared?.addEventListener("webglcontextlost", lose);
  const bindings = await loadModule<{ Gpu: typeof Gpu }>(backend);
  // wgpu may call back from inside one of its own calls, which must end first.
  const gpu = await bindings.Gpu.open(shared, () => queueMicrotask(lose));
  return lost ? undefined : new Device(backend, gpu, shared, lose);
}

async function search(): Promise<void> {
  announce("searching");
  for (let backend = backends.current; backend; backend = backends.current) {
    const device = await open(backend).catch(() => undefined);
    if (device) return announce(device);
    backends.giveUp();
  }
  announce("none");
}

function recover(): void {
  backends.noteLoss();
  void search();
}

export function currentDevice(): Device | "searching" | "none" {
  return status === "unasked" ? "searching" : status;
}

/** Calls `watcher` whenever the device changes, until `signal` aborts. */
export function watchDevice(watcher: () => void, signal: AbortSignal): void {
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
  if (status === "unasked") void search();
}
