import type { Direction } from "../rules/direction.js";

/** A cell of the world, counted from 0. */
export interface Place {
  /** The map's id. */
  readonly map: string;
  readonly column: number;
  readonly row: number;
}

const OFFSETS: Readonly<Record<Direction, readonly [number, number]>> = {
  l: [-1, 0],
  u: [0, -1],
  r: [1, 0],
  d: [0, 1],
};

export function beside({ map, column, row }: Place, direction: Direction): Place {
  const [across, down] = OFFSETS[direction];
  return { map, column: column + across, row: row + down };
}

export const samePlace = (a: Place, b: Place): boolean => a.column === b.column && a.row === b.row && a.map === b.map;

export const keyOf = ({ map, column, row }: Place): string => `${map} ${column} ${row}`;

/** In steps, were nothing in the way. */
export const distanceBetween = (a: Place, b: Place): number => Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
