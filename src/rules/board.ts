import type { Direction } from "./direction.js";

/** An index into a board's arrays. */
export type Cell = number;

/**
 * What never changes in a level. The arrays have a margin of one cell that is not floor,
 * so every floor cell has eight neighbours and the edge of an unclosed level acts as a wall.
 */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** The distance between a cell and the one below it. */
  readonly stride: number;
  readonly steps: Readonly<Record<Direction, number>>;
  readonly wall: Uint8Array;
  /** Where the player could walk if there were no boxes. */
  readonly floor: Uint8Array;
  readonly goal: Uint8Array;
  /** The goals on the floor; those that only decorate are left out. */
  readonly goals: readonly Cell[];
  /** Boxes on goals that lie out of reach: drawn, but no part of a position. */
  readonly ornaments: ReadonlySet<Cell>;
}

type Grid = Pick<Board, "stride">;

export const cellAt = ({ stride }: Grid, column: number, row: number): Cell => (row + 1) * stride + column + 1;

export const columnOf = ({ stride }: Grid, cell: Cell): number => (cell % stride) - 1;

export const rowOf = ({ stride }: Grid, cell: Cell): number => Math.floor(cell / stride) - 1;

/** A cell as players count it, from 1. */
export const placeName = (grid: Grid, cell: Cell): string =>
  `row ${rowOf(grid, cell) + 1}, column ${columnOf(grid, cell) + 1}`;
