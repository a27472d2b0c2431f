import { parentPort } from "node:worker_threads";
import type { Recipe } from "../../game/puzzle.js";
import { generate } from "../../generator/generate.js";

parentPort?.on("message", ({ seed, shape }: Recipe) => {
  parentPort?.postMessage(generate(seed, shape, (fraction) => parentPort?.postMessage(fraction)));
});
