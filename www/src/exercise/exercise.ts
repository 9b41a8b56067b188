// "Write it yourself": runs the reader's function on each of its figure's cases. The figure's Rust
// gives the arguments, and judges and draws the answers.

import { fileAddress } from "../assets.ts";
import { all, find } from "../dom.ts";
import type { GeoFigure } from "../figure/element.ts";
import { note } from "../page/progress.ts";
import { load, save } from "../page/storage.ts";
import { say } from "../words.ts";
import type { Job } from "./protocol.ts";
import { Runner } from "./runner.ts";

/** The figure's presets, and then seeded poses. */
const CASES = 60;

export function startExercise(root: HTMLElement): void {
  const slug = root.getAttribute("name") ?? "";
  const [area, verdict] = [find<HTMLTextAreaElement>(root, "textarea"), find(root, ".verdict")];
  const element = find<GeoFigure>(root, "geo-figure");
  const name = area.defaultValue.match(/function (\w+)/)?.[1] ?? "";
  const tell = (passed: boolean | undefined, key: string, ...details: string[]): void => {
    verdict.dataset.passed = String(passed);
    verdict.textContent = say(`exercise.${key}`, ...details);
  };

  const draft = load(`draft.${slug}`).code;
  if (typeof draft === "string") area.value = draft;
  area.addEventListener("input", () => save(`draft.${slug}`, { code: area.value }));
  let replace = (text: string): void => {
    area.value = text;
    area.dispatchEvent(new Event("input"));
  };
  let upgrading: Promise<void> | undefined;
  const upgrade = (): Promise<void> => {
    // If it cannot be fetched, the plain text area does the job.
    upgrading ??= import(fileAddress("editor").href).then(
      (editor: typeof import("./editor.ts")) => {
        replace = editor.upgrade(area);
      },
      () => {},
    );
    return upgrading;
  };
  area.addEventListener("focus", upgrade);

  /** The code that last ran without fault, which then follows the figure as it is dragged. */
  let live: { runner: Runner; job: Job } | undefined;
  let runs = 0;

  async function run(): Promise<void> {
    const [turn, runner] = [++runs, new Runner()];
    live?.runner.stop();
    live = undefined;
    tell(undefined, "running");
    const figure = await element.core();
    const cases = Array.from({ length: CASES }, (_, i) => {
      figure.loadCase(i);
      return figure.state().calls;
    });
    figure.loadCase(0);
    figure.answer(undefined);
    const job: Job = { code: area.value, name, returns: figure.state().returns, cases };
    const { answers, fault } = await runner.run(job);
    if (turn !== runs) return runner.stop();

    const show = (index: number): boolean => {
      figure.loadCase(index);
      figure.answer(answers[index] && new Float64Array(answers[index]));
      return figure.state().correct;
    };
    const wrong = answers.findIndex((_, i) => !show(i));
    const index = wrong >= 0 ? wrong : (fault?.index ?? 0);
    const label =
      all(element.shadowRoot ?? root, "[data-preset]")[index]?.textContent ??
      say("exercise.random");
    show(index);
    element.redraw();
    if (wrong >= 0) tell(false, "wrong", String(index + 1), String(CASES), label);
    else if (!fault) tell(true, "passed", String(CASES));
    else if (fault.index === undefined) tell(false, fault.kind, fault.detail);
    else
      tell(
        false,
        fault.kind === "threw" ? "threw" : `returns.${job.returns}`,
        String(index + 1),
        label,
        fault.detail,
      );
    if (wrong < 0 && !fault) note("solved", slug);
    if (answers.length > 0) live = { runner, job };
    else runner.stop();
  }

  let asked = "";
  element.addEventListener("draw", async () => {
    const [figure, now] = [await element.core(), live];
    const { calls } = figure.state();
    if (!now || asked === JSON.stringify(calls)) return;
    asked = JSON.stringify(calls);
    const {
      answers: [answer],
      fault,
    } = await now.runner.run({ ...now.job, cases: [calls] });
    if (now !== live || JSON.stringify(figure.state().calls) !== JSON.stringify(calls)) return;
    if (fault?.kind === "endless") {
      live = undefined;
      tell(false, "endless", fault.detail);
    }
    figure.answer(answer && new Float64Array(answer));
    element.redraw();
  });

  const start = (): void => void run().catch(() => tell(false, "unloaded"));
  find(root, '.actions [data-action="run"]').addEventListener("click", start);
  find(root, ".desk").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start();
  });
  find(root, '[data-action="restart"]').addEventListener("click", async () => {
    await upgrade();
    replace(area.defaultValue);
    tell(undefined, "restarted");
  });
}
