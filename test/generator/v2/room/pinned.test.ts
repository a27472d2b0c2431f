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
  [{ difficulty: "easy" }, 40, "24fd1cb57307"],
  [{}, 30, "6d720c9176af"],
  [{ difficulty: "hard" }, 8, "1970dd9352c7"],
  [{ difficulty: "expert" }, 3, "b5a38c108b99"],
  [{ switches: 1 }, 3, "f179b6e969b3"],
  [{ switches: 2 }, 5, "f762feec2566"],
  [{ switches: 6 }, 5, "d52a75d83153"],
  [{ switches: 12 }, 2, "13e999a5a376"],
  [{ switches: 21 }, 1, "e25ddd84f3e6"],
  [{ switches: 25 }, 1, "d14ac417ea75"],
  [{ switches: 10, boxes: 2 }, 2, "5f014494a5cf"],
  [{ switches: 3, boxes: 4 }, 2, "402dc7caee82"],
  [{ switches: 9, width: 7, height: 7 }, 3, "f6f2f3922b26"],
  [{ switches: 14, effort: 3 }, 1, "9901d7d485f3"],
  [{ boxes: 1 }, 5, "2e916916a29b"],
  [{ boxes: 1, difficulty: "expert" }, 1, "0223e566e693"],
  [{ boxes: 2 }, 5, "d474844c2e6e"],
  [{ boxes: 2, difficulty: "hard" }, 2, "fd6e9ca59811"],
  [{ boxes: 5, difficulty: "easy" }, 3, "59a126f200ba"],
  [{ boxes: 5, difficulty: "hard" }, 3, "2dbfa00fa4d1"],
  [{ boxes: 8 }, 1, "e9c277083a98"],
  [{ boxes: 2, difficulty: "expert" }, 1, "7a4a6c97e9dc"],
  [{ width: 16, height: 16, boxes: 6, difficulty: "easy" }, 1, "c65150f10627"],
  [{ width: 5, height: 5 }, 2, "f4ae9bedbe8e"],
  [{ width: 12, height: 10 }, 5, "d138ae70c9f0"],
  [{ height: 16, difficulty: "hard" }, 1, "63ff2a2a2cf7"],
  [{ width: 9, difficulty: "expert" }, 1, "354cfd074d0a"],
  [{ width: 16, height: 16, boxes: 1 }, 2, "ece63902941e"],
  [{ boxes: 4, width: 6, height: 6 }, 2, "2d45fcf87784"],
  [{ boxes: 2, width: 6, height: 6 }, 4, "cbc48f5e8b64"],
  [{ width: 5, height: 5, boxes: 8 }, 1, "89b2b1cfd505"],
  [{ boxes: 1, switches: 5 }, 1, "fbd163d0ad43"],
  [{ effort: 50 }, 3, "9d0e83cc978a"],
  [{ difficulty: "expert", effort: 4 }, 1, "b9fbf6a707c2"],
])("%j gives the same rooms for %i seeds", (shape, seeds, pinned) => {
  const outcomes = Array.from({ length: seeds }, (_, index) => outcomeOf(`pinned/${index + 1}`, shape));
  expect(digestOf(outcomes.join())).toBe(pinned);
});

test("an expert seed whose first round falls short, and that then holds out for more, gives the same room", () => {
  expect(digestOf(outcomeOf("fresh-1230/4", { difficulty: "expert" }))).toBe("9461ec7e8d92");
});
