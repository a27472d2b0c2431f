import type { Layout } from "./layout.js";
import type { Trip } from "./trips.js";

/** Ranks are whole numbers below this, so that a weight and a rank make one key. */
export const RANKS = 2 ** 42;

/** A trip, and how good the position after it looks. */
export interface Move extends Trip {
  /** Whether the box is taken off the board where it ends. */
  readonly leaves: boolean;
  /** The cell of feature space, as a number; less is better. */
  readonly cell: number;
  /** Less is better. */
  readonly rank: number;
}

export interface Survey<M extends Move> {
  /** The features of the position itself. */
  readonly here: M;
  /** In the order of their boxes. */
  readonly moves: readonly M[];
}

/** What a feature search is told about its problem. Layouts are flooded. */
export interface Guide<M extends Move> {
  survey(layout: Layout): Survey<M>;
  /** Each advisor recommends the best-ranked move that it approves of. */
  readonly advisors: readonly ((move: M, here: M) => boolean)[];
  isFinished(layout: Layout): boolean;
  isLost(layout: Layout): boolean;
}
