import seedrandom from "seedrandom";
import type { Push } from "../analysis/walk.js";
import type { Board, Cell } from "../rules/board.js";
import { boxCells } from "../rules/boxes.js";
import { DIRECTIONS } from "../rules/direction.js";
import type { Position } from "../rules/position.js";

/** A floor cell's number, counted from 0 in reading order. */
export type Square = number;

/**
 * A square and an index into DIRECTIONS, as `square * 4 + direction`: the side of a box that the player is on,
 * or the way a box is pushed. `side ^ 2` is the opposite side of the same square.
 */
export type Side = number;

/** A board cut down to its floor, for the hot loops. */
export interface Maze {
  /** How many squares there are. This number also stands for every wall, whose neighbours are all walls. */
  readonly size: number;
  /** The square beyond each side. */
  readonly next: Int32Array;
  readonly board: Board;
  readonly cells: readonly Cell[];
  readonly squareAt: Int32Array;
  readonly goals: readonly Square[];
  /** Random words for Zobrist hashing, two for each thing a square can hold; see `keyAt`. */
  readonly keys: Int32Array;
}

/** Where the boxes and the player stand. */
export interface Placement {
  readonly boxes: readonly Square[];
  readonly player: Square;
}

export const BOX_KEY = 0;
export const PLAYER_KEY = 2;
export const MARK_KEY = 4;

export const keyAt = (square: Square, kind: number): number => square * 6 + kind;

export function mazeOf(board: Board): Maze {
  const cells: Cell[] = [];
  board.floor.forEach((isFloor, cell) => {
    if (isFloor) cells.push(cell);
  });
  const size = cells.length;
  const squareAt = new Int32Array(board.floor.length).fill(size);
  const next = new Int32Array((size + 1) * 4).fill(size);
  for (let square = 0; square < size; square++) squareAt[cells[square]] = square;
  DIRECTIONS.forEach((direction, index) => {
    const step = board.steps[direction];
    for (let square = 0; square < size; square++) next[square * 4 + index] = squareAt[cells[square] + step];
  });
  const random = seedrandom.alea("zobrist");
  const keys = new Int32Array(keyAt(size, 0)).map(() => random.int32());
  return { size, next, board, cells, squareAt, goals: board.goals.map((cell) => squareAt[cell]), keys };
}

export const placementOf = ({ squareAt }: Maze, position: Position): Placement => ({
  boxes: boxCells(position.boxes).map((cell) => squareAt[cell]),
  player: squareAt[position.player],
});

export const pushOf = ({ cells }: Maze, push: Side): Push => ({
  box: cells[push >> 2],
  direction: DIRECTIONS[push & 3],
});

/** 1 for each of the squares, in an array that also has room for the wall. */
export function flagsFor({ size }: Maze, squares: Iterable<Square>): Uint8Array {
  const flags = new Uint8Array(size + 1);
  for (const square of squares) flags[square] = 1;
  return flags;
}
