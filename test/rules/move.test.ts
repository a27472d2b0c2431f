import fc from "fast-check";
import { expect, test } from "vitest";
import { boxCells } from "../../src/rules/boxes.js";
import { rowsOf } from "../../src/rules/level.js";
import { move, obstacle } from "../../src/rules/move.js";
import { isSolved } from "../../src/rules/position.js";
import { anyLevel, anyOf } from "../support/boards.js";
import { after, level } from "../support/levels.js";

test.each([
  ["#@ $.#", "# @$.#", 0, 1],
  ["#@. $#", "# + $#", 0, 1],
  ["#+ $ #", "#.@$ #", 0, 1],
  ["#@$ .#", "# @$.#", 1, 1],
  ["#@$. #", "# @* #", 1, 0],
  ["#@*  #", "# +$ #", 1, 1],
  ["#@*.$#", "# +*$#", 1, 1],
])("a step right makes %s into %s", (from, to, pushes, astray) => {
  const { board, start } = level(from);
  const position = move(board, start, "r");
  expect(rowsOf(board, position)).toEqual([to]);
  expect(position).toMatchObject({ moves: 1, pushes, astray });
});

test.each([
  ["#.$@#", "a wall is in the way"],
  ["#.@$#", "the box has a wall behind it"],
  ["#@$$..#", "the box has another box behind it"],
  ["#.$@", "a wall is in the way"],
  ["#.@$", "the box has a wall behind it"],
])("a step right in %s is refused: %s", (row, cause) => {
  const { board, start } = level(row);
  expect(move(board, start, "r")).toBe(start);
  expect(obstacle(board, start, "r")).toBe(cause);
});

test("each letter goes its own way", () => {
  const cross = level(`
    #######
    #  .  #
    #  $  #
    #.$@$.#
    #  $  #
    #  .  #
    #######`);
  const rowsAfter = (moves) => rowsOf(cross.board, after(cross, moves));
  expect([rowsAfter("l")[3], rowsAfter("r")[3]]).toEqual(["#*@ $.#", "#.$ @*#"]);
  expect([rowsAfter("u")[1], rowsAfter("d")[5]]).toEqual(["#  *  #", "#  *  #"]);
  expect(isSolved(after(cross, "lrrlud"))).toBe(false);
  expect(isSolved(after(cross, "lrrludd"))).toBe(true);
});

test("a level that starts with every box home is won only once one has left and come back", () => {
  const home = level(`
    #######
    #     #
    # @*  #
    #######`);
  expect(["", "l", "r", "rurrdl"].map((moves) => isSolved(after(home, moves)))).toEqual([false, false, false, true]);
});

test("a move changes nothing it was given, loses no box, enters no wall and keeps count", () => {
  fc.assert(
    fc.property(anyLevel, anyOf("lurd", 40), ({ board, start }, directions) => {
      let position = start;
      for (const direction of directions) {
        const snapshot = JSON.stringify(position);
        const next = move(board, position, direction);
        expect(JSON.stringify(position)).toBe(snapshot);
        if (next === position) continue;
        const [were, boxes] = [position, next].map(({ boxes }) => boxCells(boxes));
        const step = board.steps[direction];
        expect(next).toMatchObject({
          player: position.player + step,
          moves: position.moves + 1,
          pushes: position.pushes + Number(were.includes(next.player)),
          astray: boxes.filter((box) => !board.goal[box]).length,
        });
        expect(boxes).toEqual(were.map((box) => (box === next.player ? box + step : box)).sort((a, b) => a - b));
        expect([next.player, ...boxes].some((cell) => board.wall[cell])).toBe(false);
        position = next;
      }
    }),
  );
});
