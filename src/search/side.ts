/** A floor cell's number, counted from 0 in reading order. It always fits 16 bits, although a cell may not. */
export type Square = number;

/**
 * One of the four sides of a square, numbered `square * 4 + direction` with directions in LURD order. The searches
 * use it to say where a box stands and which side of it the player is on.
 */
export type Side = number;

export const sideOf = (square: Square, direction: number): Side => square * 4 + direction;
export const squareOf = (side: Side): Square => side >> 2;
export const directionOf = (side: Side): number => side & 3;
export const opposite = (side: Side): Side => side ^ 2;
/** A side of the same square on the other axis. */
export const crosswise = (side: Side): Side => side ^ 1;
/** A square's sides run from its left to its bottom: left, top, right, bottom. */
export const leftOf = (square: Square): Side => square * 4;
export const topOf = (square: Square): Side => square * 4 + 1;
export const bottomOf = (square: Square): Side => square * 4 + 3;

/** The length of an array with an entry for each side, the wall's included. */
export const sideCount = ({ size }: { readonly size: number }): number => (size + 1) * 4;
