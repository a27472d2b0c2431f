import type { Course } from "./course.js";
import { Heap } from "./heap.js";
import { Novelty } from "./novelty.js";

/** The positions that share their features. */
export interface Cell {
  readonly features: number;
  /** The edges not yet tried, by weight and then rank. */
  readonly untried: Heap;
  readonly novelty: Novelty;
  turns: number;
}

/** The cells take turns, so that no one idea of progress can use up the time. */
export class FeatureSpace {
  private readonly cells = new Map<number, Cell>();

  constructor(private readonly course: Course) {}

  cellFor(features: number): Cell {
    const { budget, maze } = this.course;
    const cell = this.cells.get(features) ?? {
      features,
      untried: new Heap(budget),
      novelty: new Novelty(maze.size, budget),
      turns: 0,
    };
    this.cells.set(features, cell);
    return cell;
  }

  /** Goes round until no cell has anything to try. Every other turn is for the cell that has had fewest. */
  *turns(): Generator<Cell> {
    while (this.neediest()) {
      for (const cell of this.cells.values()) {
        if (cell.untried.size === 0) continue;
        cell.turns++;
        yield cell;
        const neediest = this.neediest();
        if (!neediest) return;
        neediest.turns++;
        yield neediest;
      }
    }
  }

  private neediest(): Cell | null {
    let neediest: Cell | null = null;
    for (const cell of this.cells.values()) {
      if (cell.untried.size > 0 && (!neediest || cell.turns < neediest.turns)) neediest = cell;
    }
    this.course.budget.spend(this.cells.size);
    return neediest;
  }
}
