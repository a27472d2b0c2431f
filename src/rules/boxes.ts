import type { Cell } from "./board.js";

/**
 * An immutable set of cells, as pages of 32 words of 32 bits. A push copies one or two pages and shares
 * the rest, so it costs about the same with eleven thousand boxes as with three.
 */
export type Boxes = readonly (readonly number[])[];

const pageOf = (cell: Cell): number => cell >> 10;
const wordOf = (cell: Cell): number => (cell >> 5) & 31;
const bitOf = (cell: Cell): number => 1 << (cell & 31);

export function boxesFrom(cells: Iterable<Cell>, cellCount: number): Boxes {
  const pages: number[][] = [];
  for (let words = Math.ceil(cellCount / 32); words > 0; words -= 32) {
    pages.push(new Array<number>(Math.min(words, 32)).fill(0));
  }
  for (const cell of cells) pages[pageOf(cell)][wordOf(cell)] |= bitOf(cell);
  return pages;
}

export const hasBox = (boxes: Boxes, cell: Cell): boolean => (boxes[pageOf(cell)][wordOf(cell)] & bitOf(cell)) !== 0;

/** The set with a box added at an empty cell, or taken from a full one. */
function toggleBox(boxes: Boxes, cell: Cell): Boxes {
  const page = boxes[pageOf(cell)];
  return boxes.with(pageOf(cell), page.with(wordOf(cell), page[wordOf(cell)] ^ bitOf(cell)));
}

export const moveBox = (boxes: Boxes, from: Cell, to: Cell): Boxes => toggleBox(toggleBox(boxes, from), to);

/** In reading order. */
export function boxCells(boxes: Boxes): Cell[] {
  const cells: Cell[] = [];
  boxes.forEach((page, pageIndex) => {
    page.forEach((word, wordIndex) => {
      for (let bits = word; bits !== 0; bits &= bits - 1) {
        cells.push((pageIndex << 10) + (wordIndex << 5) + 31 - Math.clz32(bits & -bits));
      }
    });
  });
  return cells;
}

export const sameBoxes = (one: Boxes, other: Boxes): boolean =>
  one.every((page, index) => page === other[index] || page.every((word, at) => word === other[index][at]));
