import { availableParallelism } from "node:os";
import type { Level } from "../../rules/level.js";
import type { Position } from "../../rules/position.js";
import { type Answer, GAVE_UP } from "../../solver/solve.js";
import { search } from "./search-threads.js";

const PROGRESS_MS = 200;
/** How long a stopped thread has to hand in its best solution. */
const GRACE_MS = 150;
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Options {
  readonly optimal: boolean;
  readonly timeLimitMs: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { positions: number; elapsedMs: number }) => void;
}

const sharedWord = () => new Int32Array(new SharedArrayBuffer(4));

const isProof = (answer: Answer): boolean => answer.optimal || answer.status === "unsolvable";

/** Solves off the main thread, on two cores where there are two. */
export function solveInThreads({ board }: Level, from: Position, options: Options): Promise<Answer> {
  const { optimal, timeLimitMs, signal, onProgress } = options;
  if (signal?.aborted) return Promise.resolve(GAVE_UP);
  const started = performance.now();
  const stop = sharedWord();
  const lanes = availableParallelism() > 1 ? ([0, 1] as const) : [undefined];
  const jobs = lanes.map((lane) => ({ board, from, optimal, lane, stop, positions: sharedWord() }));

  return new Promise((resolve, reject) => {
    let best = GAVE_UP;
    let running = jobs.length;
    const ticker = setInterval(() => {
      const positions = jobs.reduce((sum, job) => sum + Atomics.load(job.positions, 0), 0);
      onProgress?.({ positions, elapsedMs: performance.now() - started });
    }, PROGRESS_MS);
    let timer = setTimeout(timeUp, Math.min(timeLimitMs, LONGEST_TIMER_MS));
    signal?.addEventListener("abort", abort);

    function timeUp(): void {
      Atomics.store(stop, 0, 1);
      timer = setTimeout(() => finish(best), GRACE_MS);
    }
    function abort(): void {
      finish(GAVE_UP);
    }
    function cleanUp(): void {
      Atomics.store(stop, 0, 1);
      clearInterval(ticker);
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
    function finish(answer: Answer): void {
      cleanUp();
      resolve(answer);
    }
    function fail(error: unknown): void {
      cleanUp();
      reject(error);
    }
    function receive(answer: Answer): void {
      if (isProof(answer) || (answer.pushes ?? Infinity) < (best.pushes ?? Infinity)) best = answer;
      if (--running === 0 || isProof(best) || (best.status === "solved" && !optimal)) finish(best);
    }
    for (const job of jobs) search(job).then(receive, fail);
  });
}
