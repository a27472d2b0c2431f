import { expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../../src/workers/pool.js";

// A process seldom gives memory back, so once short of it, it may stay so.
test.each([
  ["jobs that follow at once share a thread, which is ended after the last", 0, true, 1, 1],
  ["a thread that stands idle is ended when memory is short", 5000, true, 3, 3],
  ["a thread that stands idle is kept while memory is plenty", 5000, false, 1, 0],
])("%s", async (_, pauseMs, isShort, started, ended) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const end = vi.fn();
  const send = (_, hear) => {
    vi.advanceTimersByTime(5000);
    hear({ output: null });
  };
  const start = vi.fn(() => ({ send, end }));
  const pool = new Pool({ cores: 1, start, isShortOfMemory: () => isShort });
  for (let job = 0; job < 3; job++) {
    await pool.run("solve", {});
    vi.advanceTimersByTime(pauseMs);
  }
  vi.runAllTimers();
  expect(start).toHaveBeenCalledTimes(started);
  expect(end).toHaveBeenCalledTimes(ended);
});
