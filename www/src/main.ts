// The script of every lesson, and of any page that embeds a figure.

import { siteRoot } from "./assets.ts";
import { all } from "./dom.ts";
import { startExercise } from "./exercise/exercise.ts";
import { GeoFigure } from "./figure/element.ts";
import { keepPlaceAcrossLanguages } from "./page/languages.ts";
import { keepForOffline } from "./page/offline.ts";
import { trackProgress } from "./page/progress.ts";
import { startSearch } from "./page/search.ts";
import { startTrial } from "./trial.ts";

if (!customElements.get("geo-figure")) customElements.define("geo-figure", GeoFigure);

// Someone else's page gets the element, and nothing more.
if (
  location.href.startsWith(siteRoot.href) &&
  document.querySelector(".masthead + main, [data-embed]")
) {
  const frame = document.querySelector("[data-embed]");
  if (frame) {
    const figure = document.createElement("geo-figure");
    figure.setAttribute(
      "name",
      new URLSearchParams(location.search).get("figure") ?? "sphere-and-triangle",
    );
    figure.lang = document.documentElement.lang;
    frame.append(figure);
  } else {
    trackProgress();
    keepPlaceAcrossLanguages();
    keepForOffline();
    all(document, "code-exercise").forEach(startExercise);
    all(document, "gpu-trial").forEach(startTrial);
    all(document, "form.search").forEach(startSearch);
  }
}
