// The switches, sliders and buttons round the stage.

import { all, find } from "../dom.ts";
import { number, say } from "../words.ts";
import { hideMessage, showMessage } from "./message.ts";
import type { Action, Order, State } from "./protocol.ts";

const control = (name: string): HTMLInputElement => find(document, `[name="${name}"]`);

export function listenToPanel(order: (order: Order) => void, stage: HTMLElement): void {
  const root = find(document, ".playground");
  root.addEventListener("input", ({ target }) => {
    const { name, value, type, checked, dataset } = target as HTMLInputElement;
    if (name === "stage") order({ kind: "stage", name: value });
    if (!("setting" in dataset)) return;
    order({ kind: "set", name, value: type === "checkbox" ? (checked ? "on" : "off") : value });
  });
  root.addEventListener("change", ({ target }) => {
    const input = target as HTMLInputElement;
    if (input.name === "up" || input.name === "doublings") {
      order({
        kind: "place",
        up: control("up").value,
        doublings: Number(control("doublings").value),
      });
    } else if (input.type === "file" && input.files?.length) {
      order({ kind: "files", files: [...input.files] });
      input.value = "";
    }
  });
  root.addEventListener("click", (event) => {
    const target = event.target as HTMLElement;
    const { action, format, command } = target.closest<HTMLElement>("button")?.dataset ?? {};
    if (action) order({ kind: "act", action: action as Action, x: 0, y: 0 });
    if (format) order({ kind: "export", format: format as "glb" | "obj" });
    if (command === "share") order({ kind: "share" });
    if (command === "close") hideMessage();
    if (command === "classic" || command === "repaired") {
      for (const input of all<HTMLInputElement>(root, `[data-era="${command}"]`)) {
        order({ kind: "set", name: input.name, value: input.value });
      }
    }
    // After a click, Space must jump, and not press the same control again.
    if (event.detail > 0 && target.closest("button, label, summary") && !target.closest("select")) {
      setTimeout(() => stage.focus({ preventScroll: true }));
    }
  });

  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    root.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => root.classList.remove("dropping"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    root.classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) order({ kind: "files", files });
  });
}

let shown = "";
let awaited = 0;

/** Leaves the controls as the reader set them until this many orders have been answered. */
export function holdControls(orders: number): void {
  awaited = orders;
}

export function showState(state: State): void {
  const { settings, placement, paused, file, triangles, dents, answered } = state;
  const counts = say("counts", number(triangles), number(dents));
  const line = find(document, ".counts");
  if (line.textContent !== counts) line.textContent = counts;

  // A refusal changes nothing but the count, and its control must still be put back.
  const now = JSON.stringify([settings, placement, paused, file, Math.min(answered, awaited)]);
  if (now === shown) return;
  shown = now;
  for (const output of all(document, "[data-value]")) {
    const name = output.dataset.value ?? "";
    output.textContent = number(
      Number(settings[name]),
      String(Number(control(name).step)).split(".")[1]?.length,
    );
  }
  find(document, '[data-action="pause"]').setAttribute("aria-pressed", String(paused));
  find(document, ".placement").hidden = !placement;
  find(document, ".file-name").textContent = file;
  if (answered >= awaited) setControls(state);
}

function setControls({ settings, placement, file }: State): void {
  for (const input of all<HTMLInputElement>(document, '[data-setting], [name="stage"]')) {
    const value = file !== null && input.name === "stage" ? "" : (settings[input.name] ?? "");
    if (input.type !== "range") input.checked = input.value === value;
    else if (!input.matches(":active")) input.value = value;
  }
  control("up").value = placement?.up ?? "y";
  control("doublings").value = String(placement?.doublings ?? 0);
}

export async function offerLink(link: string): Promise<void> {
  history.replaceState(null, "", `#${link}`);
  Object.assign(control("link"), { value: location.href, hidden: false });
  const copied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  showMessage({ key: copied ? "link.copied" : "link.ready", details: [] }, false);
}
