import { parentPort } from "node:worker_threads";
import { solve } from "../../solver/solve.js";
import type { Job } from "./job.js";

parentPort?.on("message", ({ board, from, optimal, lane, stop, positions }: Job) => {
  const shouldStop = (searched: number): boolean => {
    Atomics.store(positions, 0, searched);
    return Atomics.load(stop, 0) === 1;
  };
  parentPort?.postMessage(solve(board, from, { optimal, lane, shouldStop }));
});
