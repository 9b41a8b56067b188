// Serves dist/ gzipped and under a sub-path, as a static host might.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { DIST } from "./support.js";

const PREFIX = "/some/sub-path";
const COMPRESSED = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

export default async function serve() {
  const [files, zipped] = [sirv(DIST, { dev: true }), new Map()];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    response.setHeader("access-control-allow-origin", "*");
    const file =
      DIST +
      request.url
        .slice(1)
        .replace(/\?.*/, "")
        .replace(/(^|\/)$/, "$1index.html");
    const type = COMPRESSED[extname(file)];
    if (!type || !existsSync(file)) return files(request, response);
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip" })
      .end(zipped.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  process.env.SITE = `http://127.0.0.1:${server.address().port}${PREFIX}/`;
  return () => {
    server.closeAllConnections();
    server.close();
  };
}
