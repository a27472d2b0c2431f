import fc from "fast-check";
import { expect, test } from "vitest";
import { levelFrom, rowsOf } from "../../src/rules/level.js";
import { isSolved } from "../../src/rules/position.js";
import { anyLevel } from "../support/boards.js";
import { after, level } from "../support/levels.js";

test.each([
  ["", "the board has 0 players and needs exactly one"],
  ["#$.#", "the board has 0 players and needs exactly one"],
  ["#@$+#", "the board has 2 players and needs exactly one"],
  ["#@$$.#", "the board has 2 boxes but 1 goal"],
  ["#@$..#", "the board has 1 box but 2 goals"],
  ["#@ #", "the board has no box to push"],
  ["#@#*#", "the board has no box to push"],
  ["#@.#$#", "the box at row 1, column 5 is out of the player's reach"],
  ["#@$#.#", "the goal at row 1, column 5 is out of the player's reach"],
  ["#####\n#@$.#\n##x##", "row 3, column 3 is none of # @ + $ * . or floor"],
])("refuses %j", (text, problem) => {
  expect(levelFrom(text.split("\n"))).toEqual({ ok: false, problem });
});

const field = (width, height) => ["@$.".padEnd(width, "#"), ...new Array(height - 1).fill("#")];

test("a board may be 256 × 256 and no more", () => {
  expect(levelFrom(field(256, 256)).value.board).toMatchObject({ width: 256, height: 256 });
  expect(levelFrom(field(257, 1)).problem).toBe("the board is 257 × 1, over the limit of 256 × 256");
  expect(levelFrom(field(3, 257)).problem).toBe("the board is 3 × 257, over the limit of 256 × 256");
});

test("margins and other floor characters do not make another level", () => {
  const { rows } = level("\n\n--_####  \n--##@ ##\n  #-$_.#--\n  ######\n \n");
  expect(rows).toEqual([" ####", "##@ ##", "# $ .#", "######"]);
});

test("a box on a goal that is out of reach is drawn but not played", () => {
  const decorated = level("#@$.#*#");
  const won = after(decorated, "r");
  expect(decorated.board.goals).toHaveLength(1);
  expect(isSolved(won)).toBe(true);
  expect(rowsOf(decorated.board, won)).toEqual(["# @*#*#"]);
});

test("a level's start is drawn as the rows it came from", () => {
  fc.assert(fc.property(anyLevel, ({ rows, board, start }) => void expect(rowsOf(board, start)).toEqual(rows)));
});
