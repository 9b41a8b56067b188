// A link to the pose, full screen, an SVG file, and the markup for someone else's page.

import { inkNames, languageRoot, siteRoot } from "../assets.ts";
import { all, download, find } from "../dom.ts";
import { poseLink, poseOf } from "./pose.ts";
import type { Data, Live } from "./types.ts";

const SVG = "http://www.w3.org/2000/svg";

/** The picture with its labels, and with the colours that it has now. */
function standalone(stage: HTMLElement, picture: string): string {
  const holder = document.createElement("div");
  const style = getComputedStyle(stage);
  const colour = (name: string): string => style.getPropertyValue(`--ink-${name}`).trim();
  holder.innerHTML = inkNames.reduce(
    (text, name) => text.replaceAll(`var(--ink-${name})`, colour(name)),
    picture,
  );
  const [svg, { left, top, width, height }] = [find(holder, "svg"), stage.getBoundingClientRect()];
  const made = (tag: string, attributes: Record<string, string | number>): Element => {
    const element = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes))
      element.setAttribute(name, String(value));
    return element;
  };
  svg.removeAttribute("aria-hidden");
  for (const [name, size] of Object.entries({ width, height }))
    svg.setAttribute(name, size.toFixed(0));
  svg.prepend(made("rect", { width: "100%", height: "100%", fill: colour("paper") }));
  for (const label of all(stage, ".labels > span")) {
    const box = label.getBoundingClientRect();
    const [x, y] = [
      (box.left + box.width / 2 - left).toFixed(1),
      (box.bottom - 4 - top).toFixed(1),
    ];
    const text = made("text", {
      x,
      y,
      fill: colour(label.dataset.ink ?? "text"),
      "text-anchor": "middle",
      "font-family": "Georgia, serif",
      "font-size": 15,
    });
    for (const { nodeName, textContent } of label.childNodes) {
      const look: Record<string, string> =
        nodeName === "SUB"
          ? { "font-size": "11" }
          : nodeName === "VAR"
            ? { "font-style": "italic" }
            : {};
      text.append(Object.assign(made("tspan", look), { textContent }));
    }
    svg.append(text);
  }
  return new XMLSerializer().serializeToString(svg);
}

export function bindShare({ root, figure }: Live, data: Data): void {
  const [host, panel] = [root.host as HTMLElement, find(root, ".share")];
  const name = host.getAttribute("name") ?? "";
  const pose = (): string => poseOf(figure, name, data.inputs);
  const alone = new URL(`embed/?figure=${name}`, languageRoot(data.language));

  async function offer(text: string): Promise<void> {
    const field = Object.assign(find<HTMLInputElement>(panel, "input"), { value: text });
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    find(panel, "label").hidden = false;
    for (const words of all(panel, "[data-copied]"))
      words.hidden = words.dataset.copied !== String(Boolean(copied));
    field.select();
  }

  const actions: Record<string, (button: HTMLElement) => unknown> = {
    share(button) {
      panel.hidden = !panel.hidden;
      button.setAttribute("aria-expanded", String(!panel.hidden));
    },
    link: () => offer(poseLink(host.id ? location : alone, pose())),
    embed() {
      const script = `<script type="module" src="${siteRoot}geo-figure.js"></script>`;
      return offer(
        `${script}<geo-figure name="${name}" lang="${data.language}" pose='${pose()}'></geo-figure>`,
      );
    },
    save() {
      download(
        `${name}.svg`,
        new Blob([standalone(find(root, ".stage"), figure.svg())], { type: "image/svg+xml" }),
      );
    },
    "full-screen"() {
      if (document.fullscreenElement === host) return document.exitFullscreen();
      // An iPhone has none, and a frame may be refused it.
      const open = (): unknown => window.open(poseLink(alone, pose()));
      return host.requestFullscreen ? host.requestFullscreen().catch(open) : open();
    },
  };
  for (const [action, act] of Object.entries(actions)) {
    const button = find(root, `[data-action="${action}"]`);
    button.addEventListener("click", () => act(button));
  }
}
