// The playground's messages. Every value goes into the page as text.

import { find } from "../dom.ts";
import type { Message } from "./protocol.ts";

const WORDS: Record<string, string> = JSON.parse(find(document, "#words").textContent);
const LANGUAGE = document.documentElement.lang;

export const number = (value: number, digits = 0): string =>
  value.toLocaleString(LANGUAGE, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export function say(key: string, ...details: string[]): string {
  return (WORDS[key] ?? key).replace(/\{(\d)\}/g, (_, i) => details[Number(i)] ?? "");
}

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
