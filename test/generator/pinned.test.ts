// Generator 1 is frozen: people have shared these seeds. If a change fails here, it belongs in a new generator.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { generate } from "../../src/generator/generate.js";
import { unwrap } from "../../src/rules/result.js";

test.each([
  [{ difficulty: "easy" }, 40, "ba481a9b8cd2"],
  [{}, 40, "493702110ec6"],
  [{ difficulty: "hard" }, 4, "6e732ab841fc"],
  [{ difficulty: "expert" }, 1, "9355a0268a3c"],
  [{ switches: 1 }, 5, "2faf44700773"],
  [{ switches: 6 }, 5, "0ec460f99e93"],
  [{ switches: 12 }, 2, "b054fc88752b"],
  [{ switches: 21 }, 1, "118a69dcef5c"],
  [{ boxes: 1 }, 5, "4a53bc178198"],
  [{ boxes: 8 }, 1, "ab28d4ef1f77"],
  [{ width: 5, height: 5 }, 2, "e9021af3f3c4"],
  [{ width: 12, height: 10 }, 5, "1075b1d29c87"],
  [{ height: 16, difficulty: "hard" }, 1, "aa5cd1d3d96f"],
  [{ width: 16, height: 16, boxes: 1 }, 3, "7913860479a0"],
  [{ effort: 50 }, 3, "acabf823a44d"],
  [{ difficulty: "expert", effort: 2 }, 1, "389420bf5016"],
])("%j gives the same boards for %i seeds", (shape, seeds, fingerprint) => {
  const boards = Array.from({ length: seeds }, (_, index) => unwrap(generate(`pinned/${index + 1}`, shape)).board);
  const text = boards.map((board) => board.join("\n")).join("\n\n");
  expect(createHash("sha256").update(text).digest("hex").slice(0, 12)).toBe(fingerprint);
});
