import { resumeAttempt } from "../../src/rules/attempt.js";
import { cellAt } from "../../src/rules/board.js";
import { levelFrom } from "../../src/rules/level.js";
import { replay } from "../../src/rules/lurd.js";
import { unwrap } from "../../src/rules/result.js";

/** A level from XSB text; the common margin and blank first and last lines are dropped. */
export const level = (text) => unwrap(levelFrom(text.split("\n")));

/** The position after legal moves. */
export function after({ board, start }, moves) {
  const { position, problem } = replay(board, start, moves);
  if (problem) throw new Error(problem);
  return position;
}

/** The cell at a row and column as players count them, from 1. */
export const at = ({ board }, row, column) => cellAt(board, column - 1, row - 1);

/** The attempt that a journal spells. */
export const played = (subject, journal) => unwrap(resumeAttempt(subject, journal));

/** A level from the inside of a walled room, with slashes between its rows. */
export function room(inside) {
  const rows = inside.split("/").map((row) => `#${row}#`);
  const edge = "#".repeat(rows[0].length);
  return level([edge, ...rows, edge].join("\n"));
}
