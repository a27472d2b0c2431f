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
  [{ difficulty: "easy" }, 40, "aa113e2e55b2"],
  [{}, 30, "b160c1e1970d"],
  [{ difficulty: "hard" }, 8, "d635abbc3f04"],
  [{ difficulty: "expert" }, 3, "b574de914215"],
  [{ switches: 1 }, 3, "f179b6e969b3"],
  [{ switches: 2 }, 5, "75aba7bd4871"],
  [{ switches: 6 }, 5, "59b591ef577e"],
  [{ switches: 12 }, 2, "17166a327743"],
  [{ switches: 21 }, 1, "e8ef06479e1a"],
  [{ switches: 25 }, 1, "d958176f6eb2"],
  [{ switches: 10, boxes: 2 }, 2, "849717be9bc2"],
  [{ switches: 3, boxes: 4 }, 2, "1694b6e38188"],
  [{ switches: 9, width: 7, height: 7 }, 3, "98b426ee5be3"],
  [{ switches: 14, effort: 3 }, 1, "8b32820b2f07"],
  [{ boxes: 1 }, 5, "2e916916a29b"],
  [{ boxes: 1, difficulty: "expert" }, 1, "0223e566e693"],
  [{ boxes: 2 }, 5, "4556b34c2f74"],
  [{ boxes: 2, difficulty: "hard" }, 2, "67d3bab5dda3"],
  [{ boxes: 5, difficulty: "easy" }, 3, "c6d01aa5f3f7"],
  [{ boxes: 5, difficulty: "hard" }, 3, "25e09286bd8b"],
  [{ boxes: 8 }, 1, "e03a39910323"],
  [{ boxes: 2, difficulty: "expert" }, 1, "01e3d8233b44"],
  [{ width: 16, height: 16, boxes: 6, difficulty: "easy" }, 1, "5b21033267d1"],
  [{ width: 5, height: 5 }, 2, "82295313fe55"],
  [{ width: 12, height: 10 }, 5, "b885320b525f"],
  [{ height: 16, difficulty: "hard" }, 1, "c6e4b56e972e"],
  [{ width: 9, difficulty: "expert" }, 1, "cc9ed8660e71"],
  [{ width: 16, height: 16, boxes: 1 }, 2, "ece63902941e"],
  [{ boxes: 4, width: 6, height: 6 }, 2, "7acfc247f9cd"],
  [{ boxes: 2, width: 6, height: 6 }, 4, "82683f380eae"],
  [{ width: 5, height: 5, boxes: 8 }, 1, "89b2b1cfd505"],
  [{ boxes: 1, switches: 5 }, 1, "fbd163d0ad43"],
  [{ effort: 50 }, 3, "7c7f93d9c71c"],
  [{ difficulty: "expert", effort: 4 }, 1, "4ab700d9be8f"],
])("%j gives the same rooms for %i seeds", (shape, seeds, pinned) => {
  const outcomes = Array.from({ length: seeds }, (_, index) => outcomeOf(`pinned/${index + 1}`, shape));
  expect(digestOf(outcomes.join())).toBe(pinned);
});
