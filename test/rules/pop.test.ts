import fc from "fast-check";
import { expect, test } from "vitest";
import { act, attemptAt, popIn, positionOf } from "../../src/rules/attempt.js";
import { boxCells } from "../../src/rules/boxes.js";
import { rowsOf } from "../../src/rules/level.js";
import { anyLevel, anyOf } from "../support/boards.js";
import { played, room } from "../support/levels.js";

const insideOf = (attempt) =>
  rowsOf(attempt.level.board, positionOf(attempt))
    .slice(1, -1)
    .map((row) => row.slice(1, -1))
    .join("/");

test.each([
  ["off the top wall", "@$ /   /  .", "@  / $ /  ."],
  ["off the bottom wall", "  ./   /@$ ", "  ./ $ /@  "],
  ["off the left wall", "@  /$  /  .", "@  / $ /  ."],
  ["off the right wall", "  @/  $/.  ", "  @/ $ /.  "],
  ["diagonally out of a corner", "$@ /   /  .", " @ / $ /  ."],
  ["diagonally out of the opposite corner", ".  /  @/  $", ".  / $@/   "],
  ["out of a niche", "#$#/ @ /  .", "#@#/ $ /  ."],
  ["into the player's place, and the two swap", " $ / @ /  .", " @ / $ /  ."],
  ["onto a goal", "@$ / . /   ", "@  / * /   "],
  ["off a goal", "@* /   /$ .", "@. / $ /$ ."],
  ["rather than a neighbour that has no room, if neither was pushed", "$@$ / #  /..  ", "$@  / #$ /..  "],
])("a box pops %s", (_, from, to) => {
  const attempt = played(room(from), "x");
  expect(insideOf(attempt)).toBe(to);
  expect(positionOf(attempt)).toMatchObject({ moves: 0, pushes: 0, pops: 1, astray: to.split("$").length - 1 });
});

test.each([
  ["no box is beside the player", "@ $/   /  .", "Nothing to pop"],
  ["the box is only diagonal to the player", "$  / @ /  .", "Nothing to pop"],
  ["the box touches no wall", " @ / $ /  .", "Nothing to pop"],
  ["another box is in the way", "@$ / $ /. .", "no free cell"],
  ["a wall is across from the corner", "$@ / # /  .", "no free cell"],
  ["the box is in a corridor", "@$.", "no free cell"],
])("nothing pops when %s", (_, inside, cause) => {
  const attempt = attemptAt(room(inside));
  expect(popIn(attempt).problem).toContain(cause);
  expect(act(attempt, "x")).toBe(attempt);
});

// Both boxes are pushed along the wall until one cell is left between them, where the player goes.
const ROW = " $   $ /   @   /.     .";

test.each([
  ["right", "lllurdrrrrruldllu", "  $@   /    $  /.     ."],
  ["left", "rrruldlllllurdrru", "   @$  /  $    /.     ."],
])("of two boxes beside the player, the last pushed pops: the %s one", (_, moves, inside) => {
  expect(insideOf(played(room(ROW), `${moves}x`))).toBe(inside);
});

test("a box pushed since, elsewhere, does not change which was last", () => {
  const three = room(" $   $ /   @   /   $   /...    ");
  expect(insideOf(played(three, "lllurdrrrrruldllduux"))).toBe("  $@   /    $  /       /...$   ");
});

test("an undo takes a pop back, and a redo makes it again", () => {
  const swap = room(" $ / @ /  .");
  expect(positionOf(played(swap, "x<"))).toBe(swap.start);
  expect(insideOf(played(swap, "x<>"))).toBe(" @ / $ /  .");
});

test("pops lose no box, and put nothing in a wall or on a box", () => {
  fc.assert(
    fc.property(anyLevel, anyOf("lurdx", 30), (subject, actions) => {
      const { board } = subject;
      const { player, boxes, astray } = positionOf(actions.reduce(act, attemptAt(subject)));
      const cells = boxCells(boxes);
      expect(new Set([player, ...cells].filter((cell) => board.floor[cell])).size).toBe(board.goals.length + 1);
      expect(astray).toBe(cells.filter((cell) => !board.goal[cell]).length);
    }),
  );
});
