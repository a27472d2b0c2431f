import type { Budget } from "./budget.js";
import type { Layout } from "./layout.js";
import type { Square } from "./maze.js";

/** On a board with more pairs of squares than this, some share a bit. */
const MAX_BITS = 2 ** 19;

/** Remembers which pairs of squares have held boxes together. A position with no new pair is more of the same. */
export class Novelty {
  private readonly bits: Int32Array;
  private readonly mask: number;

  constructor(
    private readonly squares: number,
    private readonly budget: Budget,
  ) {
    const size = Math.min(MAX_BITS, 2 ** Math.ceil(Math.log2(squares * squares + 32)));
    budget.claim(size / 8);
    this.bits = new Int32Array(size / 32);
    this.mask = size - 1;
  }

  /** Notes the pairs that a box on `square` makes with the layout's boxes, and says whether any was new. */
  note({ boxes, count }: Layout, square: Square): boolean {
    const { bits, squares, mask } = this;
    let isNew = false;
    for (let box = 0; box < count; box++) {
      const other = boxes[box];
      const pair = (other < square ? other * squares + square : square * squares + other) & mask;
      if (bits[pair >> 5] & (1 << pair)) continue;
      bits[pair >> 5] |= 1 << pair;
      isNew = true;
    }
    return isNew;
  }

  noteAll(layout: Layout): void {
    for (let box = 0; box < layout.count; box++) this.note(layout, layout.boxes[box]);
    this.budget.spend(layout.count ** 2);
  }
}
