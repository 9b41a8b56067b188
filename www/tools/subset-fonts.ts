// Writes the site's fonts, cut down to the given characters: <folder> <characters>.

import { readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const [folder, characters] = process.argv.slice(2);
if (folder === undefined || characters === undefined) {
  throw new Error("usage: subset-fonts <folder> <characters>");
}

/** Formulas take their letters and digits from the serif, so that they match the prose. */
const operators = characters.replace(/[\p{L}\p{N}"#$%&'?@\\^_`~]/gu, "");

const faces = [
  { name: "serif", family: "source-serif-4", cut: "400-normal", text: characters },
  { name: "italic", family: "source-serif-4", cut: "400-italic", text: characters },
  { name: "sans", family: "source-sans-3", cut: "400-normal", text: characters },
  { name: "mono", family: "source-code-pro", cut: "400-normal", text: characters },
  { name: "math", family: "stix-two-math", cut: "400-normal", text: operators },
];

const licences = new Set<string>();
for (const { name, family, cut, text } of faces) {
  licences.add(`${family}\n\n${await readFile(`node_modules/@fontsource/${family}/LICENSE`)}`);
  const font = await readFile(
    `node_modules/@fontsource/${family}/files/${family}-latin-${cut}.woff2`,
  );
  const options = {
    targetFormat: "woff2",
    keepFeatures: ["kern", "tnum"],
    noHinting: true,
  } as const;
  await writeFile(`${folder}/${name}.woff2`, await subsetFont(font, text, options));
}
await writeFile(`${folder}/licences.txt`, [...licences].join("\n\n"));
