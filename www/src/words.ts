// The words that the generator has left in the page. Every value goes into the page as text.

let words: Record<string, string> | undefined;

export function say(key: string, ...details: string[]): string {
  words ??= JSON.parse(document.querySelector("#words")?.textContent ?? "{}") as Record<
    string,
    string
  >;
  return (words[key] ?? key).replace(/\{(\d)\}/g, (_, i) => details[Number(i)] ?? "");
}

export const number = (value: number, digits = 0): string =>
  value.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
