// Marks the current step in the listing, and shows its values under its lines.

import { all } from "../dom.ts";
import type { View } from "./types.ts";

export function showStep(panel: HTMLElement, view: View, symbols: Record<string, string>): void {
  for (const listing of all(panel, ".listing")) {
    listing.hidden = !view.listings.includes(listing.dataset.region ?? "");
  }
  const current: HTMLElement[] = [];
  for (const line of all(panel, ".line")) {
    const owners = line.dataset.steps?.split(" ").filter(Boolean) ?? [];
    const witnesses = line.dataset.ran?.split(" ").filter(Boolean) ?? [];
    const skipped = witnesses.length > 0 && !witnesses.some((step) => view.ran.includes(step));
    line.classList.toggle("skipped", skipped);
    if (line.classList.toggle("current", owners.includes(view.current))) current.push(line);
  }

  panel.querySelector(".values")?.remove();
  const [first, last] = [current[0], current.at(-1)];
  const values = view.values.length > 0 ? valueRow(view.values, symbols) : undefined;
  if (values) {
    values.style.cssText = first?.style.cssText ?? "";
    last?.after(values);
  }

  // Only a new step scrolls the panel: the reader may have scrolled it on purpose.
  const place = `${view.step} ${view.current}`;
  if (panel.dataset.place === place) return;
  panel.dataset.place = place;
  if (first && last) reveal(panel, first, values ?? last);
  else panel.scrollTop = 0;
}

function valueRow(values: [string, string][], symbols: Record<string, string>): HTMLElement {
  const row = document.createElement("span");
  row.className = "values";
  for (const [name, value] of values) {
    const chip = row.appendChild(document.createElement("span"));
    chip.textContent = `${name} = ${value}`;
    if (symbols[name]) chip.dataset.ink = symbols[name];
  }
  return row;
}

function reveal(panel: HTMLElement, first: HTMLElement, last: HTMLElement): void {
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= panel.scrollTop && bottom <= panel.scrollTop + panel.clientHeight) return;
  panel.scrollTop = Math.max(
    (top + bottom) / 2 - panel.clientHeight / 2,
    bottom - panel.clientHeight,
  );
}
