import type { JobInput, JobName, JobOptions, JobOutput, Workers } from "../app/jobs/jobs.js";
import { Refusal } from "../app/refusal.js";
import type { Order, Reply } from "./protocol.js";

/** How long a cancelled job has to stop by itself before its thread is ended. */
const GRACE_MS = 50;
/** How long a thread waits for its next job when memory is short. A new one has to compile its code again. */
const IDLE_MS = 1000;

export interface Thread {
  /** `hear` gets the replies to this order. A thread that dies replies with an error. */
  send(order: Order, hear: (reply: Reply) => void): void;
  end(): void;
}

/** Threads as Node or a browser has them. */
export interface ThreadHost {
  readonly cores: number;
  start(): Thread;
  /** An idle thread collects no garbage, so threads are ended to give their memory back when much is in use. */
  isShortOfMemory(): boolean;
}

/** Runs each job on a thread of its own, and keeps threads warm between jobs. */
export class Pool implements Workers {
  readonly cores: number;
  private readonly idle: { thread: Thread; timer: ReturnType<typeof setTimeout> }[] = [];
  private readonly stopping = new Set<Promise<unknown>>();

  constructor(private readonly host: ThreadHost) {
    this.cores = host.cores;
  }

  async run<Name extends JobName>(name: Name, input: JobInput<Name>, options: JobOptions<Name> = {}) {
    const { signal, onProgress } = options;
    // A cancelled search still holds its memory, and its thread is the best one to use.
    await Promise.all(this.stopping);
    signal?.throwIfAborted();
    const thread = this.take();
    const cancel = typeof SharedArrayBuffer === "undefined" ? null : new Int32Array(new SharedArrayBuffer(4));
    const ending = new Promise<Exclude<Reply, { report: unknown }>>((resolve) => {
      thread.send({ name, input, cancel }, (reply) => {
        if (!("report" in reply)) resolve(reply);
        else if (!signal?.aborted) onProgress?.(reply.report as never);
      });
    });

    return new Promise<JobOutput<Name>>((resolve, reject) => {
      const abort = () => {
        if (cancel) Atomics.store(cancel, 0, 1);
        const overdue = new Promise<null>((expire) => setTimeout(expire, GRACE_MS, null));
        const stopped = Promise.race([ending, overdue]).then((reply) => {
          this.stopping.delete(stopped);
          this.release(thread, reply);
        });
        this.stopping.add(stopped);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      void ending.then((reply) => {
        if (signal?.aborted) return;
        signal?.removeEventListener("abort", abort);
        this.release(thread, reply);
        if ("output" in reply) resolve(reply.output as JobOutput<Name>);
        else reject(new Refusal(`a background thread failed (${reply.error})`));
      });
    });
  }

  private take(): Thread {
    const warm = this.idle.pop();
    clearTimeout(warm?.timer);
    return warm?.thread ?? this.host.start();
  }

  private release(thread: Thread, lastReply: Reply | null): void {
    if (!lastReply || !("output" in lastReply)) {
      thread.end();
      return;
    }
    const timer = setTimeout(() => {
      if (!this.host.isShortOfMemory()) return;
      this.idle.splice(this.idle.indexOf(warm), 1);
      thread.end();
    }, IDLE_MS);
    const warm = { thread, timer };
    this.idle.push(warm);
  }
}
