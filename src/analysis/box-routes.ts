import type { Board, Cell } from "../rules/board.js";
import { hasBox } from "../rules/boxes.js";
import { DIRECTIONS } from "../rules/direction.js";
import type { Position } from "../rules/position.js";
import { legalPushes, type Push } from "./walk.js";

/** The last push of a route, linked to those before it. */
export interface Route extends Push {
  readonly previous: Route | null;
}

/**
 * Tells whether the player can walk round a box from one side to another, for a box on any cell.
 * That holds when both sides lie in one biconnected block with the cell, so one pass answers for the whole floor.
 */
function sidesConnect(board: Board, isOpen: (cell: Cell) => boolean, root: Cell) {
  const steps = Object.values(board.steps);
  const [depth, low, parent, tried, block] = Array.from({ length: 5 }, () => new Int32Array(board.floor.length));
  const order = [root];
  depth[root] = low[root] = 1;
  for (let cell = root; cell !== 0; ) {
    if (tried[cell] === steps.length) {
      low[parent[cell]] = Math.min(low[parent[cell]], low[cell]);
      cell = parent[cell];
      continue;
    }
    const next = cell + steps[tried[cell]++];
    if (depth[next]) low[cell] = Math.min(low[cell], depth[next]);
    else if (isOpen(next)) {
      depth[next] = low[next] = depth[cell] + 1;
      parent[next] = cell;
      order.push(next);
      cell = next;
    }
  }
  for (const cell of order) block[cell] = low[cell] >= depth[parent[cell]] ? cell : block[parent[cell]];
  const blockBetween = (cell: Cell, side: Cell) => block[depth[side] > depth[cell] ? side : cell];
  return (box: Cell, one: Cell, other: Cell) => blockBetween(box, one) === blockBetween(box, other);
}

/** Every cell that one box can be pushed to while the others stay put, by the fewest pushes. */
export function boxRoutes(board: Board, position: Position, box: Cell): Map<Cell, Route> {
  const isOpen = (cell: Cell) => board.floor[cell] === 1 && (cell === box || !hasBox(position.boxes, cell));
  const connect = sidesConnect(board, isOpen, box);
  const routes = new Map<Cell, Route>();
  const made = new Set<number>();
  const queue: Route[] = legalPushes(board, position)
    .filter((push) => push.box === box)
    .map((push) => ({ ...push, previous: null }));
  for (const route of queue) {
    const cell = route.box + board.steps[route.direction];
    if (cell !== box && !routes.has(cell)) routes.set(cell, route);
    // Straight on is tried first: it needs no walk.
    for (const direction of [route.direction, ...DIRECTIONS]) {
      const step = board.steps[direction];
      const push = cell * 4 + DIRECTIONS.indexOf(direction);
      if (made.has(push) || !isOpen(cell + step) || !isOpen(cell - step)) continue;
      if (!connect(cell, route.box, cell - step)) continue;
      made.add(push);
      queue.push({ box: cell, direction, previous: route });
    }
  }
  return routes;
}

export function pushesAlong(route: Route): Push[] {
  const pushes: Push[] = [];
  for (let push: Route | null = route; push; push = push.previous) pushes.push(push);
  return pushes.reverse();
}
