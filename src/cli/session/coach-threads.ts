import { Worker } from "node:worker_threads";
import { oracleFor } from "../../analysis/oracle.js";
import type { Tablebase } from "../../analysis/tablebase.js";
import type { Finding } from "../../game/messages.js";
import type { Level } from "../../rules/level.js";
import type { Position } from "../../rules/position.js";

const HINT_SEARCH_MS = 30_000;

/** The work that the coach does for one level, all of it off the input path. */
export class CoachThreads {
  private readonly threads: Worker[] = [];
  private readonly starting: NodeJS.Immediate;
  private prober: Worker | undefined;
  /** The position being probed, and the latest one waiting for its turn. */
  private probes: Position[] = [];
  private search: AbortController | undefined;

  constructor(
    private readonly level: Level,
    private readonly report: (finding: Finding) => void,
  ) {
    // Starting a thread takes a few milliseconds, so it queues behind the level's first frame.
    this.starting = setImmediate(() => {
      this.start(new URL("./tablebase-worker.js", import.meta.url)).on("message", (tablebase: Tablebase | null) => {
        report({ type: "studied", oracle: tablebase && oracleFor(level.board, tablebase) });
      });
    });
  }

  probe(position: Position): void {
    this.prober ??= this.start(new URL("./deadlock-worker.js", import.meta.url)).on("message", (isLost: boolean) => {
      const [probed, ...waiting] = this.probes;
      this.probes = waiting;
      if (waiting.length > 0) this.prober?.postMessage(waiting[0]);
      if (isLost) this.report({ type: "doomed", position: probed });
    });
    if (this.probes.length === 0) this.prober.postMessage(position);
    this.probes = [...this.probes.slice(0, 1), position];
  }

  async startSearch(position: Position): Promise<void> {
    this.search = new AbortController();
    const { signal } = this.search;
    const { solveInThreads } = await import("../solving/solve-in-threads.js");
    const answer = await solveInThreads(this.level, position, {
      optimal: false,
      timeLimitMs: HINT_SEARCH_MS,
      signal,
      onProgress: ({ positions, elapsedMs }) =>
        this.report({ type: "searching", positions, fraction: elapsedMs / HINT_SEARCH_MS }),
    });
    if (!signal.aborted) this.report({ type: "searched", answer });
  }

  stopSearch(): void {
    this.search?.abort();
  }

  stop(): void {
    clearImmediate(this.starting);
    this.stopSearch();
    for (const thread of this.threads) void thread.removeAllListeners("message").terminate();
  }

  private start(script: URL): Worker {
    const thread = new Worker(script, { workerData: this.level.board });
    this.threads.push(thread);
    return thread;
  }
}
