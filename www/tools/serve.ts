// Serves dist/ on loopback. PORT picks the port, and 0 asks for any free one.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

function stop(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const port = process.env.PORT || "8080";
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  stop(`PORT must be a number from 0 to 65535, not "${port}".`);
}

// `dev` looks at the disk on every request, so a rebuild needs no restart.
const files = sirv("dist", { dev: true });
const server = createServer((request, response) => {
  // As static hosts do: without the last slash, a page's relative links would go astray.
  const folder = /\/([\w-]+)(\?.*)?$/.exec(request.url ?? "");
  if (folder) response.writeHead(302, { location: `${folder[1]}/${folder[2] ?? ""}` }).end();
  else files(request, response);
});

server.on("error", (error: NodeJS.ErrnoException) => {
  const busy = `Port ${port} is in use. Pick another: PORT=8081 ./build.sh serve`;
  stop(error.code === "EADDRINUSE" ? busy : error.message);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = server.address() as AddressInfo;
  console.log(`Plumbline is at http://127.0.0.1:${address.port}/ (Ctrl-C stops it)`);
});
