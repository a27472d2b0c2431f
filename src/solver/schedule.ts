import { type Budget, OutOfMemory } from "./budget.js";
import type { Outcome, Search } from "./search.js";

const STEPS_PER_TURN = 100_000;

export interface Entry {
  readonly search: Search;
  /** Its part of the time, relative to the others'. */
  readonly share: number;
}

/** Runs searches in turns and yields each one's outcome. One that runs out of memory leaves it to the rest. */
export function* takeTurns(entries: Entry[], budget: Budget): Generator<Outcome> {
  const bytes = new Map<Entry, number>();
  while (entries.length > 0) {
    for (const entry of [...entries]) {
      const before = budget.bytes;
      const outcome = takeTurn(entry, budget);
      bytes.set(entry, (bytes.get(entry) ?? 0) + budget.bytes - before);
      if (!outcome) continue;
      budget.release(bytes.get(entry) ?? 0);
      bytes.delete(entry);
      entries.splice(entries.indexOf(entry), 1);
      yield outcome;
    }
  }
}

function takeTurn({ search, share }: Entry, budget: Budget): Outcome | null {
  try {
    for (const end = budget.steps + share * STEPS_PER_TURN; budget.steps < end; ) {
      const result = search.next();
      if (result.done) return result.value;
    }
    return null;
  } catch (error) {
    if (error instanceof OutOfMemory) return { kind: "abandoned" };
    throw error;
  }
}
