import type { Board } from "../../rules/board.js";
import type { Position } from "../../rules/position.js";

/** What a search thread is sent. It replies with one `Answer`. */
export interface Job {
  readonly board: Board;
  readonly from: Position;
  readonly optimal: boolean;
  /** Which half of the strategies to run; all of them if absent. */
  readonly lane: 0 | 1 | undefined;
  /** Shared memory, since a busy thread reads no messages: set to 1 to stop the search. */
  readonly stop: Int32Array;
  /** Shared memory: how many positions the thread has searched. */
  readonly positions: Int32Array;
}
