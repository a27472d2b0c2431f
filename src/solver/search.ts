import type { Side } from "./maze.js";

/** How a search ended. */
export type Outcome =
  | { readonly kind: "solved"; readonly pushes: readonly Side[]; readonly optimal: boolean }
  | { readonly kind: "unsolvable" };

/** A search yields after each position, so that several can share a thread. */
export type Search<Result = Outcome> = Generator<void, Result, void>;
