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
