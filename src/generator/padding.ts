import { STEPS } from "./room.js";
import type { Leg } from "./route.js";

const LONGEST_FORCED_OPENING = 2;
const LONGEST_LAST_RUN = 5;
const LONGEST_RUN = 9;
const LONGEST_WALK = 14;
const MOST_STEPS_A_PUSH = 3.25;

/** How many pushes in a row each box gets. */
function runsOf(legs: readonly Leg[]): number[] {
  const runs: number[] = [];
  let pushedTo = 0;
  for (const { box, direction } of legs) {
    if (box === pushedTo) runs[runs.length - 1]++;
    else runs.push(1);
    pushedTo = box + STEPS[direction];
  }
  return runs;
}

const over = (value: number, limit: number): number => Math.max(0, value - limit);

/** How far a solution goes past the limits on what takes time but no thought; 0 if it keeps to them all. */
export function paddingOf(legs: readonly Leg[]): number {
  const runs = runsOf(legs);
  const walks = legs.map(({ walk }) => walk);
  const firstChoice = legs.findIndex(({ choices }) => choices > 1);
  const parts = [
    over(firstChoice < 0 ? legs.length : firstChoice, LONGEST_FORCED_OPENING),
    over(runs[runs.length - 1], Math.min(LONGEST_LAST_RUN, legs.length >> 1)),
    over(Math.max(...runs), LONGEST_RUN),
    over(Math.max(...walks), LONGEST_WALK) / 2,
    4 * over(walks.reduce((sum, walk) => sum + walk) / legs.length, MOST_STEPS_A_PUSH),
  ];
  return parts.reduce((a, b) => a + b);
}
