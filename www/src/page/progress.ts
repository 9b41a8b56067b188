// Notes the lessons that have been read and solved, and marks them in the contents.

import { all, find } from "../dom.ts";
import { say } from "../words.ts";
import { load, save } from "./storage.ts";

type Mark = "read" | "solved";

function slugs(mark: Mark): unknown[] {
  const list = load("progress")[mark];
  return Array.isArray(list) ? list : [];
}

export function note(mark: Mark, slug: string): void {
  save("progress", {
    read: slugs("read"),
    solved: slugs("solved"),
    [mark]: [...new Set([...slugs(mark), slug])],
  });
}

function showProgress(): void {
  const links = all<HTMLAnchorElement>(document, ".contents [data-slug]");
  for (const link of links) {
    const mark = (["solved", "read"] as const).find((each) =>
      slugs(each).includes(link.dataset.slug),
    );
    link.dataset.progress = mark ?? "";
    find(link, ".unseen").textContent = mark ? say(`progress.${mark}`) : "";
  }
  const last = links.findLastIndex((link) => link.dataset.progress);
  const next = last < 0 ? undefined : links[last + 1];
  if (next) {
    const textContent = say("progress.resume", find(next, ".title").textContent);
    Object.assign(find(document, ".start"), { href: next.href, textContent });
  }
}

export function trackProgress(): void {
  const end = document.querySelector<HTMLElement>(".onward");
  if (end) {
    const reached = (entries: IntersectionObserverEntry[]): void => {
      if (entries.some((entry) => entry.isIntersecting)) note("read", end.dataset.slug ?? "");
    };
    new IntersectionObserver(reached).observe(end);
  }
  showProgress();
  // The back button can bring the page back as it was.
  addEventListener("pageshow", showProgress);
}
