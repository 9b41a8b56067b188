// Serves dist/ under a sub-path, as a static host might.

import { createServer } from "node:http";
import sirv from "sirv";
import { DIST } from "./support.js";

const PREFIX = "/some/sub-path";

export default async function serve() {
  const files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    response.setHeader("access-control-allow-origin", "*");
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  process.env.SITE = `http://127.0.0.1:${server.address().port}${PREFIX}/`;
  return () => {
    server.closeAllConnections();
    server.close();
  };
}
