// Gives jobs to a worker, within a time limit.

import { fileAddress } from "../assets.ts";
import type { Job, Report } from "./protocol.ts";

const SECONDS = 2;

export class Runner {
  readonly #worker = new Worker(fileAddress("checker"), { type: "module" });
  /** The time limit starts only once the worker has loaded. */
  readonly #loaded = new Promise<boolean>((resolve) => {
    this.#worker.onmessage = () => resolve(true);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      resolve(false);
    };
  });

  async run(job: Job): Promise<Report> {
    if (!(await this.#loaded)) return { answers: [], fault: { kind: "unloaded", detail: "" } };
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.stop();
        resolve({ answers: [], fault: { kind: "endless", detail: String(SECONDS) } });
      }, 1000 * SECONDS);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        port1.close();
        resolve(data);
      };
      this.#worker.postMessage(job, [port2]);
    });
  }

  stop(): void {
    this.#worker.terminate();
  }
}
