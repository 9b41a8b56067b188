// Draws each SVG of <folder>/stills.json as a PNG of the size that link previews use.

import { readFile, writeFile } from "node:fs/promises";
import { Resvg } from "@resvg/resvg-js";

const [folder] = process.argv.slice(2);
const stills: Record<string, string> = JSON.parse(await readFile(`${folder}/stills.json`, "utf8"));
const css = await readFile("www/css/inks.css", "utf8");
const colour = (_: string, name: string): string => css.match(`${name}: (#\\w+)`)?.[1] ?? "none";

for (const [name, still] of Object.entries(stills)) {
  const inner = still
    .replace(/var\((--[\w-]+)\)/g, colour)
    // resvg fails on a translucent group that lies off the picture.
    .replace(/ opacity=(".*?")/g, " fill-opacity=$1 stroke-opacity=$1")
    .replace("<svg ", '<svg x="30" y="15" width="1140" height="600" ');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">${inner}</svg>`;
  const picture = new Resvg(svg, { background: "white", font: { loadSystemFonts: false } });
  await writeFile(`${folder}/${name}.png`, picture.render().asPng());
}
