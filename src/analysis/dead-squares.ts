import type { Board } from "../rules/board.js";

/**
 * 1 for each floor cell from which a lone box can never reach a goal: corners, edges without a goal, and the rest.
 * Found by pulling a box away from every goal; what no pull reaches is dead.
 */
export function deadSquares({ floor, goals, steps }: Board): Uint8Array {
  const dead = floor.slice();
  const offsets = Object.values(steps);
  const queue = [...goals];
  for (const goal of goals) dead[goal] = 0;
  for (const cell of queue) {
    for (const step of offsets) {
      if (!dead[cell + step] || !floor[cell + 2 * step]) continue;
      dead[cell + step] = 0;
      queue.push(cell + step);
    }
  }
  return dead;
}
