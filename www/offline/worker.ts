// Keeps the course for reading offline.
//
// A page names its assets by their contents, so no page can mix two builds. A page is kept only
// after every asset that it names, and the build before this one is kept for tabs that are open.

/** Written in by the site's generator. Paths start at the site's root. */
declare const CONTENTS: { build: string; assets: string[]; pages: string[]; folders: string[] };
declare const self: ServiceWorkerGlobalScope;

const { build, assets, pages, folders } = CONTENTS;
const ROOT = self.registration.scope;
const PREFIX = `plumbline ${ROOT} `;

/** This site's caches, the newest first. */
const ours = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

async function kept(address: string): Promise<Response | undefined> {
  for (const cacheName of await ours().catch(() => [])) {
    const response = await caches.match(address, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

async function download(path: string): Promise<Response> {
  const response = await fetch(ROOT + path, {
    cache: path.startsWith("assets/") ? "default" : "no-cache",
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/** Keeps every page in the language of this one. */
async function keep(page: string): Promise<void> {
  const cache = await caches.open(PREFIX + build);
  const folderOf = (path: string): string =>
    folders.findLast((folder) => path.startsWith(folder)) ?? "";
  for (const path of [...assets, ...pages.filter((path) => folderOf(path) === folderOf(page))]) {
    if (await cache.match(ROOT + path, { ignoreVary: true })) continue;
    const isAsset = assets.includes(path);
    const response = (isAsset && (await kept(ROOT + path))) || (await download(path));
    const named = isAsset
      ? []
      : ((await response.clone().text()).match(/assets\/(?!preview)[\w.-]+/g) ?? []);
    // Otherwise the site has been deployed again, and the next worker will keep that.
    if (!named.every((name) => assets.includes(name))) return;
    await cache.put(ROOT + path, response);
  }
  const older = (await ours()).filter((name) => name !== PREFIX + build);
  await Promise.all(older.slice(1).map((name) => caches.delete(name)));
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const done = keep(String(event.data).slice(ROOT.length)).then(() =>
    event.source?.postMessage("kept"),
  );
  // With no room or no network, the next visit tries again.
  event.waitUntil(done.catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT)) return;
  if (url.startsWith(`${ROOT}assets/`)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(event.request)));
  } else if (mode === "navigate") {
    const page = url.replace(/(index\.html)?([?#].*)?$/, "");
    event.respondWith(
      fetch(event.request).catch(async () => (await kept(page)) ?? Response.error()),
    );
  }
});

export {};
