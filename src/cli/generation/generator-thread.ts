import { Worker } from "node:worker_threads";
import type { Recipe } from "../../game/puzzle.js";
import type { GeneratedLevel } from "../../generator/generate.js";
import type { Result } from "../../rules/result.js";

export type Generated = Result<GeneratedLevel>;

/** A thread that makes one level at a time. */
export class GeneratorThread {
  private readonly worker = new Worker(new URL("./worker.js", import.meta.url));

  /** Never settles if the thread is stopped first. */
  generate({ seed, shape }: Recipe, onProgress: (fraction: number) => void): Promise<Generated> {
    return new Promise((resolve) => {
      const onMessage = (message: number | Generated) => {
        if (typeof message === "number") return onProgress(message);
        this.worker.off("message", onMessage);
        resolve(message);
      };
      this.worker.on("message", onMessage).postMessage({ seed, shape });
    });
  }

  stop(): void {
    this.worker.removeAllListeners("message");
    void this.worker.terminate();
  }
}
