import fc from "fast-check";
import { expect, test } from "vitest";
import { expandRunLength } from "../../src/rules/run-length.js";

test.each([
  ["", ""],
  ["3#-12.", "###-............"],
  ["2(l3(ud))r", "ludududludududr"],
  ["(lu)r", "lur"],
  ["0l02r", "rr"],
])("expands %j", (text, expanded) => {
  expect(expandRunLength(text, 100)).toEqual({ ok: true, value: expanded });
});

test.each([
  ["l3", "nothing after it"],
  ["(l3)", "nothing after it"],
  ["2(lu", "never closed"],
  ["lu)", "no opening one"],
  ["101l", "limit of 100"],
  ["50l51r", "limit of 100"],
  ["99(99(99(99(99(l)))))", "limit of 100"],
  [`${"9".repeat(400)}l`, "limit of 100"],
  [`${"(".repeat(5000)}l`, "nest deeper"],
])("refuses case %#", (text, cause) => {
  expect(expandRunLength(text, 100).problem).toContain(cause);
});

test("allows exactly the limit", () => {
  expect(expandRunLength("10(5l5r)", 100).value).toHaveLength(100);
});

test("undoes the encoding of any text", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."lu#"), maxLength: 60 }), (text) => {
      const encoded = text.replace(/(.)\1+/g, (run, symbol) => run.length + symbol);
      expect(expandRunLength(encoded, 60).value).toBe(text);
    }),
  );
});

test("never throws or passes the limit", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."lu029()"), maxLength: 20 }), (text) => {
      const result = expandRunLength(text, 200);
      return !result.ok || result.value.length <= 200;
    }),
    { numRuns: 2000 },
  );
});
