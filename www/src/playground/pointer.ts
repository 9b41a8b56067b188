// The mouse and fingers on the stage: looking round, zooming, throwing and denting.

import type { Action, Order } from "./protocol.ts";

/** Radians for each pixel of a drag. */
const TURN = 0.006;
/** A press that moves fewer pixels than this is a click. */
const CLICK = 6;

export function listenToPointer(
  order: (order: Order) => void,
  stage: HTMLElement,
  tool: () => string,
): void {
  const act = (action: Action, x = 0, y = 0): void => order({ kind: "act", action, x, y });
  const actAt = (action: Action, event: PointerEvent): void => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    act(action, (2 * (event.clientX - left)) / width - 1, 1 - (2 * (event.clientY - top)) / height);
  };
  const down = new Map<number, PointerEvent>();
  let [travelled, holding] = [0, false];

  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    down.set(event.pointerId, event);
    if (down.size > 1) return;
    travelled = event.button === 0 ? 0 : Infinity;
    holding = event.button === 0 && tool() === "throw";
    if (holding) actAt("hold", event);
  });

  stage.addEventListener("pointermove", (event) => {
    const last = down.get(event.pointerId);
    if (!last) return;
    down.set(event.pointerId, event);
    const other = [...down.values()].find((each) => each !== event);
    const from = (a: PointerEvent, b: PointerEvent): number =>
      Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    travelled += other ? Infinity : from(event, last);
    if (holding) actAt("hold", event);
    else if (other) act("zoom", (from(last, other) + 1) / (from(event, other) + 1));
    else if (travelled > CLICK)
      act("turn", TURN * (event.clientX - last.clientX), TURN * (event.clientY - last.clientY));
  });

  stage.addEventListener("pointerup", (event) => {
    if (down.has(event.pointerId) && travelled <= CLICK && tool() === "dent") actAt("dent", event);
  });
  stage.addEventListener("lostpointercapture", (event) => {
    down.delete(event.pointerId);
    if (holding) act("let-go");
    holding = false;
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  // The wheel belongs to the page, wherever the page can scroll.
  stage.addEventListener(
    "wheel",
    (event) => {
      const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1;
      if (!pageScrolls && !event.ctrlKey) act("zoom", 1.1 ** Math.sign(event.deltaY));
    },
    { passive: true },
  );
}
