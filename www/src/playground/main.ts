// The playground's page. The game itself is in `worker/`.

import { fileAddress } from "../assets.ts";
import { download, find } from "../dom.ts";
import { keepPlaceAcrossLanguages } from "../page/languages.ts";
import { keepForOffline } from "../page/offline.ts";
import { say } from "../words.ts";
import { hideMessage, showMessage } from "./message.ts";
import { meter } from "./meter.ts";
import { holdControls, listenToPanel, offerLink, showState } from "./panel.ts";
import { listenToPointer } from "./pointer.ts";
import type { News, Order, State } from "./protocol.ts";
import { listenToSteering } from "./steering.ts";

const root = find<HTMLElement & { state?: State }>(document, ".playground");
const stage = find(root, ".stage");
const worker = new Worker(fileAddress("worker"), { type: "module" });

let sent = 0;

function order(order: Order): void {
  sent++;
  if (order.kind === "set" || order.kind === "stage" || order.kind === "place") holdControls(sent);
  if (order.kind === "stage" || order.kind === "files") hideMessage();
  worker.postMessage(order, order.kind === "canvas" ? [order.canvas] : []);
}

function fail(key: string): void {
  root.dataset.state = "failed";
  find(root, ".failure p").textContent = say(key);
}

function newCanvas(): void {
  const canvas = document.createElement("canvas");
  if (!canvas.transferControlToOffscreen) {
    fail("no-gpu");
    return;
  }
  stage.replaceChildren(canvas);
  const fullQuality = new URLSearchParams(location.search).get("quality") === "full";
  order({ kind: "canvas", canvas: canvas.transferControlToOffscreen(), fullQuality });
}

function hear(news: News): void {
  switch (news.kind) {
    case "state":
      root.state = news.state;
      showState(news.state);
      meter(news.state);
      if (news.state.notice) showMessage({ key: news.state.notice, details: [] }, false);
      break;
    case "drawn":
      Object.assign(root.dataset, { state: "ready", backend: news.backend });
      break;
    case "needs-canvas":
      newCanvas();
      break;
    case "progress":
      root.classList.toggle("building", news.done !== null);
      find<HTMLProgressElement>(root, "progress").value = news.done ?? 1;
      break;
    case "refused":
      showMessage(news.message, true);
      break;
    case "failed":
      fail(news.key);
      break;
    case "exported":
      download(news.name, news.contents);
      break;
    case "link":
      void offerLink(news.link);
  }
}

worker.addEventListener("message", (event) => hear(event.data));
worker.addEventListener("error", () => fail("crashed"));

const dark = matchMedia("(prefers-color-scheme: dark)");
function measure(): void {
  const { clientWidth: width, clientHeight: height } = stage;
  order({
    kind: "screen",
    screen: { width, height, density: devicePixelRatio, dark: dark.matches },
  });
}
new ResizeObserver(measure).observe(stage);
dark.addEventListener("change", measure);

const tool = (): string => find<HTMLInputElement>(root, '[name="tool"]:checked').value;
listenToPanel(order, stage);
listenToSteering(order, stage, tool);
listenToPointer(order, stage, tool);

const openLink = (): void => order({ kind: "open", link: location.hash.slice(1) });
addEventListener("hashchange", () => {
  hideMessage();
  openLink();
});
newCanvas();
openLink();
keepPlaceAcrossLanguages();
keepForOffline();
