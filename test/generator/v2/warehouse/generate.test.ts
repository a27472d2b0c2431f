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
  ["easy", "d5390ce83b1b"],
  ["medium", "2a4093dcfc0b"],
  ["hard", "dc61665e4886"],
  ["expert", "a1f9fe383ea4"],
])("a warehouse that is %s keeps to its tier, and stays the same", (difficulty, digest) => {
  const level = unwrap(pinned("pinned", { difficulty }, digest));
  expect(level).toMatchObject({ style: "warehouse", generator: 2, difficulty, exact: false });
  expectSound(level, TIERS[difficulty]);
});

// These seeds take the rare branches that the others miss: a plain builder, a woven figure with outlying goals, fresh
// starts, and an outline that is squared off.
test.each([
  ["branch10", "medium", "37fe0607bd68"],
  ["branch20", "medium", "8c152fb3d2f1"],
  ["branch81", "medium", "112efcbea7d6"],
  ["fresh-1230/14", "hard", "bb7ce455c6d2"],
])("%s at %s keeps to its tier, and stays the same", (seed, difficulty, digest) => {
  expectSound(unwrap(pinned(seed, { difficulty }, digest)), TIERS[difficulty]);
});

test.each([
  [{ width: 11, height: 9 }, "cdee6a627e95"],
  [{ width: 24, difficulty: "easy" }, "abc3773b5cee"],
  [{ height: 16, difficulty: "easy" }, "fb655d26f54e"],
  [{ boxes: 4, difficulty: "easy", effort: 2 }, "bff5fa302275"],
  [{ boxes: 6, difficulty: "hard", width: 13, height: 10 }, "d037c6ba87a9"],
])("%j is honoured, and stays the same", (shape, digest) => {
  const level = unwrap(pinned("pinned", shape, digest));
  const { difficulty: _, effort: __, ...size } = shape;
  expect(sizeOf(level.board)).toMatchObject(size);
  expectSound(level);
});

test.each([
  [{ boxes: 24, width: 11, height: 9 }, /24 boxes in 11 × 9; try fewer --boxes/, "489299211fc7"],
  [{ boxes: 4, width: 30, height: 20 }, /4 boxes in 30 × 20; try more --boxes/, "c68ac6b9a9b8"],
])("%j is refused with a remedy", (shape, problem, digest) => {
  expect(pinned("pinned", shape, digest).problem).toMatch(problem);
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
