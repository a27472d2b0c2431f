import { bitCount, columnOf, GRID, type Room, rowOf, type Spot, spotAt } from "./room.js";
import type { Style } from "./style.js";

function outlineBlemish({ floor }: Room, style: Style): number {
  let corners = 0;
  let pinches = 0;
  let nubs = 0;
  let size = 0;
  let squares = 0;
  for (let row = 1; row <= style.rows + 1; row++) {
    const above = floor[row - 1];
    const here = floor[row];
    if ((above | here) === 0) continue;
    const edges = above ^ here;
    corners += bitCount(edges ^ (edges >> 1));
    const pinched = edges & (edges >> 1) & (here ^ (here >> 1));
    if (pinched !== 0) pinches += bitCount(pinched);
    if (here === 0) continue;
    const below = floor[row + 1];
    const through = (above & below) | ((here << 1) & (here >> 1)) | ((above | below) & ((here << 1) | (here >> 1)));
    if ((here & ~through) !== 0) nubs += bitCount(here & ~through);
    size += bitCount(here);
    squares += bitCount(above & here & ((above & here) >> 1));
  }
  const misfit = size < style.floor ? 0.15 * (style.floor - size) : 0.05 * (size - style.floor);
  return 0.15 * corners + 0.8 * pinches + 0.6 * nubs + misfit + style.openness * (size / 2 - squares);
}

function heapCount(goals: readonly Spot[]): number {
  const rest = goals.slice();
  let heaps = 0;
  for (let joined = 0, at = 0; at < rest.length; at++) {
    if (at === joined) {
      heaps++;
      joined++;
    }
    for (let other = joined; other < rest.length; other++) {
      const spot = rest[other];
      const gap = Math.abs(spot - rest[at]);
      if (gap !== 1 && gap !== GRID) continue;
      rest[other] = rest[joined];
      rest[joined++] = spot;
    }
  }
  return heaps;
}

/** How many goals spoil the symmetry that the goals come nearest to. */
export function strayCount(goals: readonly Spot[]): number {
  let left = GRID,
    right = 0,
    top = GRID,
    bottom = 0;
  for (let i = 0; i < goals.length; i++) {
    left = Math.min(left, columnOf(goals[i]));
    right = Math.max(right, columnOf(goals[i]));
    top = Math.min(top, rowOf(goals[i]));
    bottom = Math.max(bottom, rowOf(goals[i]));
  }
  let mirrored = 0,
    flipped = 0,
    turned = 0;
  for (let i = 0; i < goals.length; i++) {
    const column = columnOf(goals[i]),
      row = rowOf(goals[i]);
    if (goals.includes(spotAt(left + right - column, row))) mirrored++;
    if (goals.includes(spotAt(column, top + bottom - row))) flipped++;
    if (goals.includes(spotAt(left + right - column, top + bottom - row))) turned++;
  }
  return goals.length - Math.max(mirrored, flipped, turned);
}

export function blemishOf(room: Room, style: Style): number {
  const heaps = style.heapedGoals ? 0.7 * (heapCount(room.goals) - 1) : 0;
  return outlineBlemish(room, style) + heaps + 0.3 * strayCount(room.goals);
}
export function pinchCount(floor: readonly number[]): number {
  let pinches = 0;
  for (let row = 1; row < GRID; row++) {
    const edges = floor[row - 1] ^ floor[row];
    pinches += bitCount(edges & (edges >> 1) & (floor[row] ^ (floor[row] >> 1)));
    const above = floor[row - 1],
      here = floor[row],
      below = floor[row + 1] ?? 0;
    pinches += bitCount(
      here & ~((above & below) | ((here << 1) & (here >> 1)) | ((above | below) & ((here << 1) | (here >> 1)))),
    );
  }
  return pinches;
}
