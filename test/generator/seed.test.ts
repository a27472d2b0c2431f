import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSeed, nextSeed } from "../../src/generator/seed.js";
import { unwrap } from "../../src/rules/result.js";

test("a seed is trimmed and normalised, and keeps its case", () => {
  expect(unwrap(checkSeed("  Cafe\u0301\n"))).toBe("Caf\u00e9");
});

test("checking a seed twice changes nothing", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const seed = checkSeed(text);
      if (seed.ok) expect(checkSeed(seed.value)).toEqual(seed);
    }),
  );
});

test.each(["", " \t\n"])("the empty seed %j is refused", (text) => {
  expect(checkSeed(text).problem).toMatch(/--seed is empty/);
});

test.each(["a", "🎲"])("the limit is 1,000 characters such as %s", (character) => {
  expect(checkSeed(character.repeat(1000)).ok).toBe(true);
  expect(checkSeed(character.repeat(1001)).problem).toMatch(/1,000 characters/);
});

test.each([
  ["hello", "hello/2"],
  ["hello/2", "hello/3"],
  ["hello/9", "hello/10"],
  ["a/b/2", "a/b/3"],
  ["7", "7/2"],
  ["hello/007", "hello/007/2"],
  ["hello/99999999999999999999", "hello/100000000000000000000"],
])("after %s comes %s", (seed, next) => {
  expect(nextSeed(seed)).toBe(next);
});
