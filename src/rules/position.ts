import type { Cell } from "./board.js";
import type { Boxes } from "./boxes.js";

/** Where everything stands, and the score so far. */
export interface Position {
  readonly player: Cell;
  readonly boxes: Boxes;
  /** How many boxes are not on a goal. */
  readonly astray: number;
  /** Where the box that moved last now stands. */
  readonly lastBox: Cell | null;
  readonly moves: number;
  readonly pushes: number;
  readonly pops: number;
}

/** A level that starts with every box on a goal still asks for one push. */
export const isSolved = (position: Position): boolean => position.astray === 0 && position.lastBox !== null;
