// <geo-figure>: loads a figure's wasm, and draws it when something has changed.

import type { Figure } from "#wasm/figures";
import { fetchMarkup, loadModule } from "../assets.ts";
import { all, find } from "../dom.ts";
import { watchDevice } from "../gpu.ts";
import { watchSpotlight } from "../spotlight.ts";
import { bindControls } from "./controls.ts";
import { bindHandles } from "./handles.ts";
import { linkedPose, strikePose } from "./pose.ts";
import { present } from "./present.ts";
import { bindShare } from "./share.ts";
import { Stage } from "./stage.ts";
import { bindStepper } from "./stepper.ts";
import type { Data, Live, View } from "./types.ts";
import { bindViews } from "./views.ts";

interface Running {
  root: ShadowRoot;
  figure: Figure;
  stage: Stage;
  data: Data;
}

let begun = 0;

export class GeoFigure extends HTMLElement {
  #running: Running | undefined;
  #starting: Promise<Running> | undefined;
  #connection = new AbortController();
  #visible = false;
  #stale = true;
  #frame = 0;

  /** The current inputs and computed values. Empty until the figure's wasm has loaded. */
  get state(): Record<string, unknown> {
    return this.#running?.figure.state() ?? {};
  }

  /** Sets inputs by name. If any is refused it rejects with the reason, and changes nothing. */
  async set(inputs: Record<string, unknown>): Promise<void> {
    if (typeof inputs !== "object" || inputs === null) {
      throw new TypeError("set takes an object of inputs");
    }
    const { figure } = this.#running ?? (await this.#start());
    figure.set(inputs);
    this.#changed();
  }

  /** For the site's exercises, which work the figure's wasm directly and then call `redraw`. */
  async core(): Promise<Figure> {
    return (await this.#start()).figure;
  }

  redraw(): void {
    this.#changed();
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#start().then(
      (running) => signal.aborted || this.#watch(running, signal),
      (error: unknown) => this.#fail(error),
    );
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#visible = false;
  }

  #start(): Promise<Running> {
    this.#starting ??= this.#load();
    return this.#starting;
  }

  async #load(): Promise<Running> {
    const name = this.getAttribute("name") ?? "";
    this.dataset.state = "loading";
    const root = this.shadowRoot ?? (await this.#fill(name));
    const data: Data = JSON.parse(find(root, "script").textContent ?? "");
    const bindings = await loadModule<{ Figure: typeof Figure }>(data.part);

    // A figure that is not the first waits for its turn, so that the first can be drawn.
    if (begun++ > 0) await new Promise((resolve) => setTimeout(resolve, 20 * Math.min(begun, 10)));

    const figure = new bindings.Figure(name, data.words);
    const changed = (): void => this.#changed();
    const live: Live = { root, figure, changed, onScreen: () => this.#visible };
    for (const bind of [bindHandles, bindViews, bindControls, bindStepper]) bind(live);
    bindShare(live, data);
    // Results are announced only once the reader has turned to this figure.
    for (const type of ["focusin", "pointerdown"]) {
      root.addEventListener(
        type,
        () => find(root, ".readout").setAttribute("aria-live", "polite"),
        { once: true },
      );
    }
    const given = this.getAttribute("pose");
    if (given) find(root, ".bad-link").hidden = strikePose(figure, given);
    for (const part of all(root, ".live")) part.inert = false;
    this.#running = { root, figure, data, stage: new Stage(find(root, ".stage"), figure) };
    return this.#running;
  }

  async #fill(name: string): Promise<ShadowRoot> {
    const markup = await fetchMarkup(name, this.lang);
    const root = this.attachShadow({ mode: "open" });
    root.innerHTML = markup;
    const sheet = find(root, "link");
    await new Promise((resolve, reject) => {
      sheet.onload = resolve;
      sheet.onerror = () => reject(new Error("the style sheet did not load"));
    });
    return root;
  }

  #fail(error: unknown): void {
    this.dataset.state = "failed";
    const notice = this.shadowRoot?.querySelector<HTMLElement>(".notice");
    if (notice) notice.hidden = false;
    console.error(`<geo-figure name="${this.getAttribute("name")}"> cannot start.`, error);
  }

  #watch({ root, figure, stage }: Running, signal: AbortSignal): void {
    const followLink = (): void => {
      const pose = linkedPose(
        this.getAttribute("name") ?? "",
        document.querySelector("geo-figure") === this,
      );
      if (pose === undefined) return;
      find(root, ".bad-link").hidden = strikePose(figure, pose);
      this.scrollIntoView();
      this.#changed(true);
    };
    followLink();
    addEventListener("hashchange", followLink, { signal });

    const visibility = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1)?.isIntersecting ?? false;
      if (this.#stale) this.#changed();
    });
    visibility.observe(this);
    signal.addEventListener("abort", () => visibility.disconnect());

    // The figure drags as SVG by now, so the renderer has not held it up.
    watchDevice(() => this.#changed(true), signal);
    stage.watch(() => this.#changed(true), signal);
    watchSpotlight((ink) => {
      find(this.shadowRoot ?? this, ".figure").dataset.lit = ink;
      figure.spotlight(ink);
      this.#changed();
    }, signal);

    // Paper gets the SVG, which has to catch up with the canvas first.
    const beforePrint = (): void => {
      this.#draw();
      stage.drawStill();
    };
    addEventListener("beforeprint", beforePrint, { signal });
    matchMedia("print").addEventListener("change", beforePrint, { signal });
  }

  /** Off screen a figure waits, unless its old picture would be blank or the wrong size or colour. */
  #changed(evenOffScreen = false): void {
    this.#stale = true;
    if (this.#frame || !this.#running || !(this.#visible || evenOffScreen)) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw(): void {
    if (!this.#running?.stage.width) return;
    const { root, figure, stage, data } = this.#running;
    this.#stale = false;
    const view: View = figure.show(stage.width);
    const backend = stage.draw();
    present(root, view, figure.state(), data.symbols);

    this.dataset.state = backend ? "ready" : "loading";
    if (backend) this.dataset.backend = backend;
    else delete this.dataset.backend;
    this.dispatchEvent(new Event("draw"));
  }
}
