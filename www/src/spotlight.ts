// Pointing at a quantity anywhere, in prose, formula, listing or figure, lights it everywhere.

const watchers = new Set<(ink: string) => void>();
let lit = "";

function light(ink: string): void {
  if (ink === lit) return;
  lit = ink;
  document.documentElement.dataset.lit = ink;
  for (const watcher of watchers) watcher(ink);
}

/** Handles do not count: a figure must not dim while it is being dragged. */
function inkAt(event: Event): string {
  const [target] = event.composedPath();
  const inked = target instanceof Element ? target.closest("[data-ink]:not([data-handle])") : null;
  return inked?.getAttribute("data-ink") ?? "";
}

addEventListener("pointermove", (event) => {
  light(event.pointerType === "touch" || event.buttons ? "" : inkAt(event));
});
addEventListener("pointerout", (event) => event.relatedTarget || light(""));

/** Calls `watcher` with the name of the lit ink, or with "", until `signal` aborts. */
export function watchSpotlight(watcher: (ink: string) => void, signal: AbortSignal): void {
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
}
