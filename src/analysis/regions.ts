import type { Board, Cell } from "../rules/board.js";

/** Flood fills over a board whose boxes the caller sets and clears in `blocked`. Scratch space is reused. */
export class Regions {
  readonly blocked: Uint8Array;
  /** Cells visited by all fills so far: a measure of work. */
  work = 0;
  private readonly stride: number;
  private readonly firstFloor: Cell;
  private readonly visits: Int32Array;
  private readonly stack: Int32Array;
  private stamp = 0;

  constructor({ floor, stride }: Board) {
    this.blocked = floor.map((open) => 1 - open);
    this.stride = stride;
    this.firstFloor = floor.indexOf(1);
    this.visits = new Int32Array(floor.length);
    this.stack = new Int32Array(floor.length);
  }

  /** Marks the whole region around a cell, for `reached`. */
  fill(from: Cell): void {
    this.flood(from, -1);
  }

  reached(cell: Cell): boolean {
    return this.visits[cell] === this.stamp;
  }

  /** The lowest cell of a region, which names it. Meeting the lowest free cell of all ends the search early. */
  nameOf(from: Cell): Cell {
    let lowestFree = this.firstFloor;
    while (this.blocked[lowestFree]) lowestFree++;
    return this.flood(from, lowestFree);
  }

  private flood(from: Cell, enough: Cell): Cell {
    const { blocked, visits, stack, stride } = this;
    const stamp = ++this.stamp;
    let lowest = from;
    let top = 0;
    let work = 0;
    visits[from] = stamp;
    stack[top++] = from;
    while (top > 0 && lowest !== enough) {
      const cell = stack[--top];
      work++;
      if (cell < lowest) lowest = cell;
      // Up goes on the stack last, so the search heads for low cells first.
      for (let side = 0; side < 4; side++) {
        const next = side === 0 ? cell + stride : side === 1 ? cell + 1 : side === 2 ? cell - 1 : cell - stride;
        if (blocked[next] || visits[next] === stamp) continue;
        visits[next] = stamp;
        stack[top++] = next;
      }
    }
    this.work += work;
    return lowest;
  }
}
