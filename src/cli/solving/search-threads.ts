import { Worker } from "node:worker_threads";
import type { Answer } from "../../solver/solve.js";
import type { Job } from "./job.js";

/** An idle thread collects no garbage, so above this size threads are ended to give their memory back. */
const WARM_BYTES = 400 * 2 ** 20;

/** One thread a lane, kept warm between levels, and the job it last accepted. */
const threads: (Worker | undefined)[] = [];
const queues: Promise<unknown>[] = [];

function ask(thread: Worker, job: Job): Promise<Answer> {
  return new Promise((resolve, reject) => {
    thread.once("error", reject);
    thread.once("message", (answer: Answer) => {
      thread.off("error", reject);
      resolve(answer);
    });
    // Listening for messages holds the process open; that is the caller's business.
    thread.unref();
    thread.postMessage(job);
  });
}

async function run(lane: number, job: Job): Promise<Answer> {
  const thread = threads[lane] ?? new Worker(new URL("./search-worker.js", import.meta.url));
  threads[lane] = undefined;
  const answer = await ask(thread, job);
  if (process.memoryUsage.rss() < WARM_BYTES) threads[lane] = thread;
  else void thread.terminate();
  return answer;
}

/** Runs a job on its lane's thread, after any job before it: one search a lane keeps memory bounded. */
export function search(job: Job): Promise<Answer> {
  const lane = job.lane ?? 0;
  const start = () => run(lane, job);
  const answer = (queues[lane] ?? Promise.resolve()).then(start, start);
  queues[lane] = answer;
  return answer;
}
