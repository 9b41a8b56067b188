// Carries out the page's orders, one at a time.

import type { Playground } from "#wasm/game";
import { loadModule } from "../../assets.ts";
import type { Order } from "../protocol.ts";
import { readFiles } from "./files.ts";
import { Loop } from "./loop.ts";
import { Painter } from "./painter.ts";
import { tell } from "./tell.ts";

const progress = (done: number | null): void => tell({ kind: "progress", done });
const ready = loadModule<{ Playground: typeof Playground; memory: WebAssembly.Memory }>(
  "game",
).then((bindings) => ({ Game: bindings.Playground, loop: new Loop(bindings.memory) }));

async function building(build: () => void | Promise<void>): Promise<void> {
  progress(0);
  try {
    await build();
  } finally {
    progress(null);
  }
}

async function obey(order: Order): Promise<void> {
  const { Game, loop } = await ready;
  const game = loop.game;
  if (order.kind === "screen") {
    loop.screen = order.screen;
  } else if (order.kind === "canvas") {
    void Painter.open(order.canvas, order.fullQuality).then((painter) => {
      loop.painter = painter;
      loop.game?.forget_gpu();
      loop.wake();
    });
  } else if (order.kind === "open") {
    await building(() => {
      try {
        loop.replace(Game.open(order.link, progress), null);
      } finally {
        // A bad link still leaves something to play.
        if (!loop.game) loop.replace(Game.open("", progress), null);
      }
    });
  } else if (game) {
    loop.catchUp();
    await play(order, game, loop);
  }
}

function play(order: Order, game: Playground, loop: Loop): void | Promise<void> {
  switch (order.kind) {
    case "steer":
      return game.steer(...order.steering);
    case "act":
      return game.act(order.action, order.x, order.y);
    case "set":
      return game.set(order.name, order.value);
    case "share":
      return tell({ kind: "link", link: game.link() });
    case "stage":
      return building(() => loop.replace(game.with_stage(order.name, progress), null));
    case "place":
      return building(() =>
        loop.replace(game.with_placement(order.up, order.doublings), loop.file),
      );
    case "files":
      return building(async () => {
        const result = await readFiles(order.files, progress);
        if ("key" in result) return tell({ kind: "refused", message: result });
        progress(0.55);
        loop.replace(game.with_mesh(result.positions, result.indices, result.name), result.name);
      });
    case "export":
      return building(() => {
        const name = `${loop.file?.replace(/\.[^.]*$/, "") ?? "plumbline"}-dented.${order.format}`;
        const bytes = game.export(order.format === "glb") as Uint8Array<ArrayBuffer>;
        tell({ kind: "exported", name, contents: new Blob([bytes]) });
      });
  }
}

/** The game throws its refusals as JSON. Anything else has left it broken. */
function report(error: unknown): void {
  if (typeof error === "string") {
    tell({ kind: "refused", message: JSON.parse(error) });
  } else {
    tell({ kind: "failed", key: "crashed" });
    console.error(error);
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Order>) => {
  queue = queue
    .then(() => obey(data).catch(report))
    .then(() =>
      ready.then(
        ({ loop }) => {
          loop.answered++;
          loop.wake();
        },
        () => {},
      ),
    );
});
