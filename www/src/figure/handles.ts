// Dragging the points of a figure.

import { all, find } from "../dom.ts";
import { makeHandle, onDrag } from "./pointer.ts";
import type { Live } from "./types.ts";

export function bindHandles({ root, figure, changed }: Live): void {
  const stage = find(root, ".stage");
  const handles = all(stage, "[data-handle]");
  const nameOf = (handle: HTMLElement): string => handle.dataset.handle ?? "";

  for (const handle of handles) {
    makeHandle(handle, (x, y) => {
      figure.nudge(nameOf(handle), x, y);
      changed();
    });
    onDrag(handle, (press) => {
      // Targets are large and can overlap: the reader means the nearest.
      const held = handles.reduce(
        (best, next) => (gap(next, press) < gap(best, press) ? next : best),
        handle,
      );
      held.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
      held.classList.add("held");
      figure.grab(nameOf(held));
      changed();
      return {
        move(x, y) {
          figure.drag(x, y);
          changed();
        },
        end() {
          held.classList.remove("held");
          figure.release();
          changed();
        },
      };
    });
  }
}

function gap(handle: HTMLElement, press: PointerEvent): number {
  const { x, y, width, height } = handle.getBoundingClientRect();
  return width
    ? Math.hypot(x + width / 2 - press.clientX, y + height / 2 - press.clientY)
    : Infinity;
}
