import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generate } from "../../src/generator/generate.js";
import { unwrap } from "../../src/rules/result.js";
import { likenessOf } from "./oracle.js";

function levelsOf(pack) {
  const [, ...blocks] = readFileSync(new URL(`../../levels/${pack}.sok`, import.meta.url), "utf8").split("\n\n");
  return blocks.map((block) => {
    const [, rows, par, switches, seed, flags] = block.match(
      /^(.*)\nTitle: .*\nPar: (\d+)\nSwitches: (\d+)\nCommand: sokoseed generate --seed (\S+) ([^\n]*)/s,
    );
    return { board: rows.split("\n"), par: Number(par), switches: Number(switches), seed, flags };
  });
}

const ladder = levelsOf("ladder");
const summit = levelsOf("summit");

test("the ladder rises evenly over 100 levels, from 1 switch to 30", () => {
  const depths = ladder.map(({ switches }) => switches);
  expect(depths).toEqual(Array.from({ length: 100 }, (_, rung) => 1 + Math.floor((30 * rung) / 100)));
});

test.each([1, 10, 25, 40, 55, 70])("ladder level %i comes from its command", (number) => {
  const { board, par, switches, seed, flags } = ladder[number - 1];
  expect(flags).toBe(`--switches ${switches}`);
  expect(unwrap(generate(seed, { switches }))).toMatchObject({ board, par, switches });
});

test("the summit has 30 levels, with a median of 50 switches or more", () => {
  const depths = summit.map(({ switches }) => switches).sort((a, b) => a - b);
  expect(depths).toHaveLength(30);
  expect(depths[14]).toBeGreaterThanOrEqual(50);
});

test("no level repeats another, even turned or mirrored", () => {
  expect(new Set([...ladder, ...summit].map(({ board }) => likenessOf(board))).size).toBe(130);
});
