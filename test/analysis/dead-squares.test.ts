import { expect, test } from "vitest";
import { deadSquares } from "../../src/analysis/dead-squares.js";
import { cellAt } from "../../src/rules/board.js";
import { tidyRows } from "../../src/rules/level.js";
import { level } from "../support/levels.js";

test.each([
  [
    "corners, and edges without a goal",
    `
    #######
    #xxxxx#
    #x@$ x#
    #x  .x#
    #xxxxx#
    #######`,
  ],
  [
    "none of an edge with a goal but its corners",
    `
    #######
    #x . x#
    #x@$ x#
    #xxxxx#
    #######`,
  ],
  [
    "none of the edges that lead to a goal in a corner",
    `
    #######
    #.   x#
    # @$ x#
    #xxxxx#
    #######`,
  ],
  [
    "a whole room whose door no box can be pushed through",
    `
    ##########
    #xxxx#xxx#
    #x$.x#xxx#
    #x@ x#xxx#
    #xxxxxxxx#
    ##########`,
  ],
])("the dead squares, marked x, are %s", (_, text) => {
  const { board, rows } = level(text.replaceAll("x", " "));
  const dead = deadSquares(board);
  const marked = rows.map((line, row) =>
    line.replace(/./g, (glyph, at) => (dead[cellAt(board, at, row)] ? "x" : glyph)),
  );
  expect(marked).toEqual(tidyRows(text.split("\n")));
});
