// The message that lies over the stage.

import { find } from "../dom.ts";
import { say } from "../words.ts";
import type { Message } from "./protocol.ts";

/** A `lasting` message stays until it is closed or replaced. */
export function showMessage({ key, details, file }: Message, lasting: boolean): void {
  const text = say(key, ...details);
  find(document, ".message p").textContent =
    file === undefined ? text : say("file.refused", file, text);
  const box = find(document, ".message");
  box.classList.add("shown");
  box.classList.toggle("lasting", lasting);
  clearTimeout(timer);
  if (!lasting) timer = window.setTimeout(hideMessage, 5000);
}

let timer: number | undefined;

export function hideMessage(): void {
  find(document, ".message").classList.remove("shown");
  find(document, ".message p").textContent = "";
}
