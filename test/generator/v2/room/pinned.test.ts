// Generator 2 is frozen: people share these seeds. If a change fails here, it belongs in a new generator.
import { expect, test } from "vitest";
import { generate } from "../../../../src/generator/generate.js";
import { digestOf } from "../../../support/digest.js";

/** Progress is reported by work done, so it shows a change to a cost or a budget that would alter only a rare board. */
function outcomeOf(seed, shape) {
  const heard = [];
  const result = generate(seed, { ...shape, style: "room" }, (fraction) => heard.push(fraction));
  const { board, par, switches, idea } = result.ok ? result.value : {};
  return JSON.stringify([board, par, switches, idea, heard]);
}

test.each([
  [{ difficulty: "easy" }, 40, "47d28b8d60eb"],
  [{}, 30, "6a59fe4bb88b"],
  [{ difficulty: "hard" }, 8, "e2c17bd1b6b1"],
  [{ difficulty: "expert" }, 3, "7c786f4a5f98"],
  [{ switches: 1 }, 3, "f179b6e969b3"],
  [{ switches: 2 }, 5, "579a0586ea7f"],
  [{ switches: 6 }, 5, "f5064ed179df"],
  [{ switches: 12 }, 2, "9d40f3944114"],
  [{ switches: 21 }, 1, "0236574c6215"],
  [{ switches: 25 }, 1, "2ca569b17763"],
  [{ switches: 10, boxes: 2 }, 2, "6d34d1d88761"],
  [{ switches: 3, boxes: 4 }, 2, "0316fbbfc7d5"],
  [{ switches: 9, width: 7, height: 7 }, 3, "f0cadedcb35b"],
  [{ switches: 14, effort: 3 }, 1, "e3f8fee14a64"],
  [{ boxes: 1 }, 5, "2e916916a29b"],
  [{ boxes: 1, difficulty: "expert" }, 1, "0223e566e693"],
  [{ boxes: 2 }, 5, "2a1ecc71d047"],
  [{ boxes: 2, difficulty: "hard" }, 2, "13a2b3563342"],
  [{ boxes: 5, difficulty: "easy" }, 3, "fb1b4adfdb9c"],
  [{ boxes: 5, difficulty: "hard" }, 3, "55cc1026c39b"],
  [{ boxes: 8 }, 1, "4ca1904e8470"],
  [{ boxes: 2, difficulty: "expert" }, 1, "e4d8f7b7fdbb"],
  [{ width: 16, height: 16, boxes: 6, difficulty: "easy" }, 1, "bbe04ccfdfaa"],
  [{ width: 5, height: 5 }, 2, "e287bdc670ce"],
  [{ width: 12, height: 10 }, 5, "8c3fba8439ec"],
  [{ height: 16, difficulty: "hard" }, 1, "3e83d4a1e3ec"],
  [{ width: 9, difficulty: "expert" }, 1, "9de0620a0139"],
  [{ width: 16, height: 16, boxes: 1 }, 2, "ece63902941e"],
  [{ boxes: 4, width: 6, height: 6 }, 2, "4e1d0913cee2"],
  [{ boxes: 2, width: 6, height: 6 }, 4, "aabcd95440a5"],
  [{ width: 5, height: 5, boxes: 8 }, 1, "89b2b1cfd505"],
  [{ boxes: 1, switches: 5 }, 1, "fbd163d0ad43"],
  [{ effort: 50 }, 3, "2b9f7c7d27f9"],
  [{ difficulty: "expert", effort: 4 }, 1, "bc3bd8d135c0"],
])("%j gives the same rooms for %i seeds", (shape, seeds, pinned) => {
  const outcomes = Array.from({ length: seeds }, (_, index) => outcomeOf(`pinned/${index + 1}`, shape));
  expect(digestOf(outcomes.join())).toBe(pinned);
});

test("an expert seed whose first round falls short, and that then holds out for more, gives the same room", () => {
  expect(digestOf(outcomeOf("fresh-1230/4", { difficulty: "expert" }))).toBe("7494f8e1bfb9");
});
