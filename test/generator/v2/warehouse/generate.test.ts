import { expect, test } from "vitest";
import { generate } from "../../../../src/generator/generate.js";
import { unwrap } from "../../../../src/rules/result.js";
import { digestOf } from "../../../support/digest.js";
import { expectSound, sizeOf, TIERS } from "./promises.js";

const warehouse = (seed, shape, onProgress) => generate(seed, { style: "warehouse", ...shape }, onProgress);

// Generator 2 is frozen. The digest takes in the progress, which is told by work done, so it also shows a change to a
// cost or a budget that would alter only a rare board.
function pinned(seed, shape, digest) {
  const heard = [];
  const made = warehouse(seed, shape, (fraction) => heard.push(fraction));
  expect(heard).toEqual([...new Set(heard)].sort((a, b) => a - b));
  expect(heard.at(-1) ?? 0).toBeLessThan(1);
  expect(digestOf(JSON.stringify([made.value?.board, made.value?.solution, heard]))).toBe(digest);
  return made;
}

test.each([
  ["easy", "d98d1a9c33bc"],
  ["medium", "6b02247efe29"],
  ["hard", "8bc82be0d247"],
  ["expert", "e92e1c187629"],
])("a warehouse that is %s keeps to its tier, and stays the same", (difficulty, digest) => {
  const level = unwrap(pinned("pinned", { difficulty }, digest));
  expect(level).toMatchObject({ style: "warehouse", generator: 2, difficulty, exact: false });
  expectSound(level, TIERS[difficulty]);
});

// These seeds take the rare branches that the others miss: a woven figure, a builder who squares the outline off, and
// fresh starts that end with a plain builder.
test.each([
  ["branch52", "medium", "deb8b19d07ad"],
  ["branch21", "medium", "5dfef23dbb05"],
  ["branch66", "medium", "1fb7784ad77f"],
  ["branch8", "hard", "01df75a7259a"],
])("%s at %s keeps to its tier, and stays the same", (seed, difficulty, digest) => {
  expectSound(unwrap(pinned(seed, { difficulty }, digest)), TIERS[difficulty]);
});

test.each([
  [{ width: 11, height: 9 }, "4b7c47b4f160"],
  [{ width: 24, difficulty: "easy" }, "16a01e9a322a"],
  [{ height: 16, difficulty: "easy" }, "7d6076dea3d3"],
  [{ boxes: 4, difficulty: "easy", effort: 2 }, "12fb88de4268"],
  [{ boxes: 6, difficulty: "hard", width: 13, height: 10 }, "8dd1dff5e6ae"],
])("%j is honoured, and stays the same", (shape, digest) => {
  const level = unwrap(pinned("pinned", shape, digest));
  const { difficulty: _, effort: __, ...size } = shape;
  expect(sizeOf(level.board)).toMatchObject(size);
  expectSound(level);
});

test.each([
  [{ boxes: 24, width: 11, height: 9 }, /24 boxes in 11 × 9; try fewer --boxes/, "b536cab703d3"],
  [{ boxes: 4, width: 30, height: 20 }, /4 boxes in 30 × 20; try more --boxes/, "8fe7a8874f52"],
])("%j is refused with a remedy", (shape, problem, digest) => {
  expect(pinned("pinned", shape, digest).problem).toMatch(problem);
});

test("more effort does not put off the refusal of boxes that never fit", () => {
  const heard = [];
  const { problem } = warehouse("pinned", { boxes: 24, width: 11, height: 9, effort: 1000 }, (part) =>
    heard.push(part),
  );
  expect(problem).toMatch(/try fewer --boxes/);
  expect(heard).toEqual([]);
});

test.each([
  [{ width: 10 }, /--width .* 11 to 30/],
  [{ width: 31 }, /--width .* 11 to 30/],
  [{ height: 8 }, /--height .* 9 to 20/],
  [{ height: 21 }, /--height .* 9 to 20/],
  [{ boxes: 3 }, /--boxes .* 4 to 24/],
  [{ boxes: 25 }, /--boxes .* 4 to 24/],
  [{ boxes: 7.5 }, /--boxes .* whole number/],
  [{ switches: 9 }, /--switches is for rooms/],
])("%j is outside the limits", (shape, problem) => {
  expect(warehouse("limits", shape).problem).toMatch(problem);
});
