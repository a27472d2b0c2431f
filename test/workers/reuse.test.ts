import { expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../../src/workers/pool.js";

// A process seldom gives memory back, so once short of it, it may stay so.
test.each([
  ["quick jobs share a thread", 20, true, 1],
  ["each long job ends its thread", 5000, true, 3],
  ["long jobs share a thread while memory is plenty", 5000, false, 1],
])("%s", async (_, jobMs, isShort, threads) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const send = (_, hear) => {
    vi.advanceTimersByTime(jobMs);
    hear({ output: null });
  };
  const start = vi.fn(() => ({ send, end() {} }));
  const pool = new Pool({ cores: 1, start, isShortOfMemory: () => isShort });
  for (let job = 0; job < 3; job++) await pool.run("solve", {});
  expect(start).toHaveBeenCalledTimes(threads);
});
