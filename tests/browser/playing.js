// What the playground's tests share.

import { PNG } from "pngjs";
import { expect } from "./support.js";

export const stateOf = (page) => page.locator(".playground").evaluate((root) => root.state);
export const until = (page, read) =>
  expect.poll(async () => read(await stateOf(page)), { timeout: 90_000 });
export const atRest = (page) => until(page, (state) => state?.resting).toBe(true);
export const choose = (page, name, value) =>
  page.locator(`[name="${name}"][value="${value}"]`).check();
export const message = (page) => page.locator(".message.shown p");

export async function play(page, link = "") {
  await page.goto(`playground/${link}`);
  await expect(page.locator('.playground[data-state="ready"]')).toHaveCount(1);
}

/** The canvas's pixels, without what lies over them. */
export async function pixels(page) {
  const style = ".view > :not(.stage) { display: none !important }";
  return PNG.sync.read(await page.locator(".stage").screenshot({ style }));
}

export async function hop(page) {
  const { dents } = await stateOf(page);
  await page.keyboard.press("Space");
  await until(page, (state) => state.dents).toBe(dents + 1);
  await until(page, (state) => state.grounded).toBe(true);
}

/** Drops files, given as their names and contents, on the page. */
export async function drop(page, files) {
  const given = Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of list) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, given);
  await page.dispatchEvent(".stage", "drop", { dataTransfer });
}
