import type { News } from "../protocol.ts";

export const tell = (news: News): void => postMessage(news);
