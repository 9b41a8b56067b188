// Finds the site's files from this script's own address, so that they load from any page.

/** Written in by the site's generator. */
declare const MANIFEST: {
  modules: Record<string, { js: string; wasm: string }>;
  /** Other files, by what they are for. */
  files: Record<string, string>;
  inks: string[];
  /** The folder of each language. */
  folders: Record<string, string>;
};

interface Bindings {
  default(options: { module_or_path: Response }): Promise<{ memory: WebAssembly.Memory }>;
}

const manifest = MANIFEST;
const address = (name: string): string => new URL(name, import.meta.url).href;
const modules = new Map<string, Promise<Bindings>>();

/** The names of the inks, in the order of the renderer's palette. */
export const inkNames = manifest.inks;

export const siteRoot = new URL("../", import.meta.url);
export const languageRoot = (code: string): URL => new URL(manifest.folders[code] ?? "", siteRoot);
export const fileAddress = (purpose: string): URL =>
  new URL(address(manifest.files[purpose] ?? ""));

async function download(name: string): Promise<Response> {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response;
}

async function start(name: string): Promise<Bindings> {
  const files = manifest.modules[name];
  if (!files) throw new Error(`no wasm module is named ${name}`);
  const glue: Promise<Bindings> = import(address(files.js));
  const [bindings, wasm] = await Promise.all([glue, download(files.wasm)]);
  const { memory } = await bindings.default({ module_or_path: wasm });
  return { ...bindings, memory } as Bindings;
}

/** Starts a wasm module, once, and returns its exports. */
export function loadModule<Exports>(name: string): Promise<Exports> {
  const module = modules.get(name) ?? start(name);
  modules.set(name, module);
  return module as Promise<Exports>;
}

/** What goes inside a figure that the generator did not write into the page. */
export async function fetchMarkup(name: string, language: string): Promise<string> {
  const code = Object.keys(manifest.folders).find((each) => language.startsWith(each)) ?? "en";
  const markup = await download(
    `${manifest.files.figures}/${code}/${encodeURIComponent(name)}.txt`,
  );
  return `<link rel="stylesheet" href="${fileAddress("figure-css")}">${await markup.text()}`;
}
