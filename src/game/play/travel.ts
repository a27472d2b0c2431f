import { addDays } from "../../daily/calendar.js";
import { nextSeed } from "../../generator/seed.js";
import { go, type Model, tell, type Update } from "../model.js";
import type { Origin } from "../puzzle.js";

function previousSeed(seed: string): string | null {
  const [, stem, number] = /^(.+)\/([1-9]\d*)$/s.exec(seed) ?? [];
  if (number === undefined || number === "1") return null;
  return number === "2" ? stem : `${stem}/${BigInt(number) - 1n}`;
}

/** To the level after or before this one. */
export function toNeighbour(model: Model, origin: Origin, direction: 1 | -1): Update {
  switch (origin.kind) {
    case "seed": {
      const seed = direction > 0 ? nextSeed(origin.seed) : previousSeed(origin.seed);
      return seed ? go(model, { kind: "seed", seed, shape: origin.shape }) : tell(model, "This is the first level.");
    }
    case "daily":
      // Past today comes a new puzzle, so that a stray key does not start the clock on tomorrow's daily.
      if (direction > 0 && origin.day >= model.clock.today) return go(model, { kind: "seed", seed: null, shape: {} });
      return go(model, { kind: "daily", day: addDays(origin.day, direction) });
    case "collection":
      return go(model, { kind: "level", source: origin.source, index: origin.index + direction, direction });
    default:
      return direction > 0
        ? go(model, { kind: "seed", seed: null, shape: {} })
        : tell(model, "This is the first level.");
  }
}

export const toParent = (model: Model, origin: Origin): Update =>
  go(
    model,
    origin.kind === "collection" ? { kind: "shelf", source: origin.source, index: origin.index } : { kind: "menu" },
  );
