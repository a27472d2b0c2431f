import type { Recipe } from "../../game/puzzle.js";
import { type Generated, GeneratorThread } from "./generator-thread.js";

/** How far each thread may run ahead of the level being waited for. It bounds memory under a slow reader. */
const LEAD_A_THREAD = 8;

/** Makes levels on several threads and gives them in the order asked. */
export async function* generateInOrder<Job extends Recipe>(
  jobs: Iterator<Job>,
  threadCount: number,
  onProgress: () => void,
): AsyncGenerator<[Job, Generated]> {
  const threads = Array.from({ length: threadCount }, () => new GeneratorThread());
  const idle = [...threads];
  const underWay: Promise<[Job, Generated]>[] = [];
  const handOut = () => {
    while (idle.length > 0 && underWay.length < threadCount * LEAD_A_THREAD) {
      const { done, value: job } = jobs.next();
      if (done) return;
      const thread = idle.pop() as GeneratorThread;
      underWay.push(
        thread.generate(job, onProgress).then((generated) => {
          idle.push(thread);
          handOut();
          return [job, generated];
        }),
      );
    }
  };
  try {
    for (handOut(); underWay.length > 0; handOut()) {
      yield await underWay[0];
      underWay.shift();
    }
  } finally {
    for (const thread of threads) thread.stop();
  }
}
