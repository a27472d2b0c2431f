import { deadSquares } from "../analysis/dead-squares.js";
import type { Board } from "../rules/board.js";
import { boxCells } from "../rules/boxes.js";
import type { Position } from "../rules/position.js";

/** A test that is true only for positions proven lost. */
export function deadlockFinder(board: Board): (position: Position) => boolean {
  const dead = deadSquares(board);
  return (position) => boxCells(position.boxes).some((cell) => dead[cell] === 1);
}
