import fc from "fast-check";
import { expect, test } from "vitest";
import { oracleAtOnce } from "../../src/analysis/oracle.js";
import { movesFor } from "../../src/analysis/walk.js";
import { replay } from "../../src/rules/lurd.js";
import { anyLevel } from "../support/boards.js";
import { fewestPushes } from "../support/forward.js";
import { after, at, room } from "../support/levels.js";

test("the pushes left are those of a forward search, and the best push leaves one fewer", () => {
  fc.assert(
    fc.property(anyLevel, ({ board, start, rows }) => {
      fc.pre(start.astray > 0);
      const oracle = oracleAtOnce(board);
      const left = fewestPushes(rows);
      const push = oracle.bestPush(start);
      expect(oracle.pushesLeft(start)).toBe(left);
      expect(push === null).toBe(left === Infinity);
      if (push) expect(oracle.pushesLeft(replay(board, start, movesFor(board, start, [push])).position)).toBe(left - 1);
    }),
    { numRuns: 200 },
  );
});

test("the best push stays with the box in hand, although another is nearer", () => {
  const two = room("@$ ./    /$   /.   ");
  const oracle = oracleAtOnce(two.board);
  expect(oracle.bestPush(after(two, "rld"))).toEqual({ box: at(two, 2, 4), direction: "r" });
  expect(oracle.bestPush(after(two, "d"))).toEqual({ box: at(two, 4, 2), direction: "d" });
});

test("a level that starts with every box home takes a push out and a push back", () => {
  const home = room("     / @*  ");
  expect(oracleAtOnce(home.board).pushesLeft(home.start)).toBe(2);
  const wedged = room("@*");
  expect(oracleAtOnce(wedged.board).pushesLeft(wedged.start)).toBe(Infinity);
});
