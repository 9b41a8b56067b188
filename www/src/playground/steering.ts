// Walking and looking: the keyboard, the touch stick and a gamepad, added together.

import { find } from "../dom.ts";
import type { Action, Order, Steering } from "./protocol.ts";

/** By place on the keyboard, so that they suit every layout. */
const HELD: Record<string, Steering> = {
  KeyW: [0, 1, 0, 0],
  KeyS: [0, -1, 0, 0],
  KeyA: [-1, 0, 0, 0],
  KeyD: [1, 0, 0, 0],
  ArrowUp: [0, 0, 0, -1],
  ArrowDown: [0, 0, 0, 1],
  ArrowLeft: [0, 0, -1, 0],
  ArrowRight: [0, 0, 1, 0],
};
/** Radians a second, at a full push. */
const LOOK = 2.2;
const DEAD_ZONE = 0.15;
/** By their numbers in the standard mapping. */
const BUTTONS: Record<number, Action> = {
  0: "jump",
  1: "throw",
  2: "dent",
  3: "rain",
  8: "undo",
  9: "pause",
};
/** The point of the screen, just beyond the hero, that a key or a button dents. */
const AHEAD = 0.2;

export function listenToSteering(
  order: (order: Order) => void,
  stage: HTMLElement,
  tool: () => string,
): void {
  const pushes = new Map<string, Steering>();
  let sent = "";
  const push = (source: string, steering?: Steering): void => {
    if (steering) pushes.set(source, steering);
    else pushes.delete(source);
    const sum = (i: number): number =>
      [...pushes.values()].reduce((total, each) => total + (each[i] ?? 0), 0);
    const total: Steering = [sum(0), sum(1), LOOK * sum(2), LOOK * sum(3)];
    if (sent !== String(total)) order({ kind: "steer", steering: total });
    sent = String(total);
  };
  const act = (action: Action, x = 0): void => order({ kind: "act", action, x, y: AHEAD });

  addEventListener("keydown", (event) => {
    const { code, key, ctrlKey, metaKey, altKey } = event;
    const focused = event.target as HTMLElement;
    if (altKey || focused.matches?.('select, [type="text"]')) return;
    // A focused control keeps the keys that work it.
    const free = focused === stage || !focused.matches?.("a, button, input, summary");
    if (ctrlKey || metaKey) {
      if (key !== "z") return;
      act("undo");
    } else if (HELD[code] && (free || code.startsWith("Key"))) push(code, HELD[code]);
    else if (!free) return;
    else if (code === "Space") event.repeat || act("jump");
    else if (code === "Enter") event.repeat || act(tool() === "dent" ? "dent" : "throw");
    else if (key === "+" || key === "-") act("zoom", key === "+" ? 0.8 : 1.25);
    else return;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => push(event.code));
  // A key that is let go in another window sends nothing.
  addEventListener("blur", () => {
    for (const source of pushes.keys()) push(source);
  });

  listenToStick(push);
  find(document, ".jump").addEventListener("pointerdown", () => act("jump"));

  let pressed: boolean[] = [];
  let polling = false;
  const poll = (): void => {
    const pad = navigator.getGamepads().find((each) => each?.connected);
    const axis = (i: number): number => {
      const value = pad?.axes[i] ?? 0;
      return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
    };
    push("pad", [axis(0), -axis(1), axis(2), axis(3)]);
    const now = pad?.buttons.map((button) => button.pressed) ?? [];
    for (const [i, action] of Object.entries(BUTTONS)) if (now[+i] && !pressed[+i]) act(action);
    [pressed, polling] = [now, Boolean(pad)];
    if (polling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => polling || poll());
}

function listenToStick(push: (source: string, steering?: Steering) => void): void {
  const stick = find(document, ".stick");
  const lean = (x: number, y: number): void => {
    stick.style.cssText = `--x: ${x}; --y: ${y}`;
    push("stick", [x, -y, 0, 0]);
  };
  const follow = (event: PointerEvent): void => {
    if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
    if (!stick.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = stick.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - width / 2];
    const reach = Math.max(Math.hypot(x, y), 0.35 * width);
    lean(x / reach, y / reach);
  };
  stick.addEventListener("pointerdown", follow);
  stick.addEventListener("pointermove", follow);
  stick.addEventListener("lostpointercapture", () => lean(0, 0));
}
