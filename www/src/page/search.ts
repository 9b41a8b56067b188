// Finds each word of the query anywhere in the text, so it needs no spaces between words.

import { find } from "../dom.ts";
import { say } from "../words.ts";

interface Section {
  link: string;
  page: string;
  heading: string;
  text: string;
}

const MOST = 40;
/** Characters of context before a match. Twice as many follow it. */
const CONTEXT = 45;

/** Case, width and the two kana are ignored. It keeps the length of text that is already NFKC. */
const folded = (text: string): string =>
  text.toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

function score({ page, heading, text }: Section, terms: string[]): number {
  const counts = terms.map((term) => {
    const times = (within: string): number => folded(within).split(term).length - 1;
    return (
      (heading ? 6 * times(heading) + 0.1 * times(page) : 10 * times(page)) +
      Math.min(times(text), 5)
    );
  });
  return counts.includes(0) ? 0 : counts.reduce((a, b) => a + b, 0);
}

function item({ link, page, heading, text }: Section, terms: string[]): HTMLElement {
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const term = [terms.join(" "), ...terms].find((each) => folded(text).includes(each)) ?? "";
  const at = folded(text).indexOf(term);
  const [start, end] = [Math.max(0, at - CONTEXT), at + term.length];
  // A word that the cut runs through is left out.
  const before = start > 0 ? `…${text.slice(start, at).replace(/^\w+ /, "")}` : text.slice(0, at);
  const rest = text.slice(end, end + 2 * CONTEXT);
  const after = end + rest.length < text.length ? `${rest.replace(/ \w*$/, "")}…` : rest;
  const excerpt = element("p", before);
  excerpt.append(element("mark", text.slice(at, end)), after);
  const row = element("li", "");
  row.append(
    Object.assign(element("a", heading ? `${page} › ${heading}` : page), { href: `../${link}` }),
    excerpt,
  );
  return row;
}

export async function startSearch(form: HTMLElement): Promise<void> {
  const [input, status] = [find<HTMLInputElement>(form, "input"), find(form, '[role="status"]')];
  form.addEventListener("submit", (event) => event.preventDefault());
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  const index = await fetch(form.dataset.index ?? "")
    .then((response) => response.text())
    .catch(() => "");
  if (!index.startsWith("[")) {
    status.textContent = say("search.failed");
    return;
  }
  const sections = (JSON.parse(index) as Section[]).map((section) => ({
    ...section,
    text: section.text.normalize("NFKC"),
  }));
  const matching = (terms: string[]): Section[] =>
    sections
      .map((section) => ({ section, score: score(section, terms) }))
      .filter((each) => each.score > 0)
      .sort((a, b) => b.score - a.score)
      .map((each) => each.section);

  const search = (): void => {
    const query = input.value.slice(0, 200).normalize("NFKC");
    const cut = (at: RegExp): string[] => query.split(at).filter(Boolean).map(folded);
    // Japanese that is nowhere as a whole is cut at its particles, and then loses its last words.
    const nouns = cut(/[\s\p{sc=Hiragana}、。]+/u);
    const fewer = /\p{sc=Hiragana}/u.test(query)
      ? nouns.map((_, i) => nouns.slice(0, nouns.length - i))
      : [];
    const terms = [cut(/\s+/), ...fewer].find((each) => matching(each).length > 0) ?? [];
    const found = matching(terms);
    find(form, "ol").replaceChildren(
      ...found.slice(0, MOST).map((section) => item(section, terms)),
    );
    status.textContent =
      query.trim() &&
      (found.length > 0 ? say("search.found", String(found.length)) : say("search.none"));
  };
  input.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: input.value.slice(0, 200) })}`);
    search();
  });
  search();
}
