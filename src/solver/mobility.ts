import type { Budget } from "./budget.js";
import { Rows } from "./rows.js";
import type { Trip } from "./trips.js";

/** How many moves each box had in each searched position, to tell which boxes a move has set free. */
export class Mobility {
  /** A byte for each box, and the same memory as words for the table. */
  private readonly counts: Uint8ClampedArray;
  private readonly words: Int32Array;
  private readonly rows: Rows;

  constructor(boxes: number, budget: Budget) {
    this.words = new Int32Array((boxes + 3) >> 2);
    this.counts = new Uint8ClampedArray(this.words.buffer);
    this.rows = new Rows(this.words.length, budget);
  }

  /** Call for each position, in the order of their numbers. */
  note(moves: readonly Trip[]): void {
    const { counts, words, rows } = this;
    counts.fill(0);
    for (const { box } of moves) counts[box]++;
    const row = rows.add();
    for (let word = 0; word < words.length; word++) rows.set(row, word, words[word]);
  }

  gained(box: number, before: number, after: number): boolean {
    return this.countOf(box, after) > this.countOf(box, before);
  }

  private countOf(box: number, position: number): number {
    return (this.rows.get(position, box >> 2) >>> ((box & 3) * 8)) & 0xff;
  }
}
