import { expect, test } from "vitest";
import { MAX_MOVES, parseLurd, replay } from "../../src/rules/lurd.js";
import { level } from "../support/levels.js";

test.each([
  ["lUrD", "lurd", ""],
  [" 2l (u R)\r\n2(dr)", "llurdrdr", ""],
  ["u1\n0R", "urrrrrrrrrr", ""],
  ["lu*2r", "lu", "rr"],
  ["*d", "", "d"],
])("reads %j", (text, moves, undone) => {
  expect(parseLurd(text)).toEqual({ ok: true, value: { moves, undone } });
});

test.each([
  ["lux", '"x" is not a move'],
  ["l\x1b", '"\ufffd" is not a move'],
  ["u1", "nothing after it"],
  ["[]Lu", "reverse play"],
  ["l{r}u", "several players"],
  ["l*u*r", "more than one *"],
  [`${MAX_MOVES + 1}l`, "limit of 1,000,000 moves"],
])("refuses %j", (text, cause) => {
  expect(parseLurd(text).problem).toContain(cause);
});

const { board, start } = level("######\n#@ $.#\n######");

test("a replay derives the pushes from the board", () => {
  expect(replay(board, start, "Rr")).toMatchObject({ lurd: "rR", problem: null, position: { moves: 2, pushes: 1 } });
});

test("a replay stops at the first illegal move and says why", () => {
  expect(replay(board, start, "rrrl")).toMatchObject({
    lurd: "rR",
    problem: "move 3 (right) is illegal: the box has a wall behind it",
  });
});
