import type { Board, Cell } from "../rules/board.js";
import { hasBox, sameBoxes } from "../rules/boxes.js";
import { DIRECTIONS, type Direction } from "../rules/direction.js";
import type { Position } from "../rules/position.js";
import { FloodFill } from "../search/flood-fill.js";
import { BOX, contentWith, type FloorGraph, FREE, floorOf, type Occupancy, squaresOf } from "../search/floor-graph.js";
import { directionOf, leftOf, opposite, type Side, type Square, sideOf } from "../search/side.js";

type Standing = Pick<Position, "player" | "boxes">;

export interface Push {
  /** Where the box stands before the push. */
  readonly box: Cell;
  readonly direction: Direction;
}

/** Working space for each floor, which would cost more to make than most walks do to find. */
const scratch = new WeakMap<FloorGraph, { region: FloodFill; cameFrom: Int32Array }>();

/** Finds shortest walks on one floor. */
class Walker {
  readonly floor: FloorGraph;
  readonly content: Occupancy;
  readonly region: FloodFill;
  player: Square;
  private readonly cameFrom: Int32Array;

  constructor(board: Board, position: Standing) {
    this.floor = floorOf(board);
    const { boxes, player } = squaresOf(this.floor, position);
    this.content = contentWith(this.floor, boxes);
    this.player = player;
    const space = scratch.get(this.floor) ?? {
      region: new FloodFill(this.floor),
      cameFrom: new Int32Array(this.floor.size),
    };
    scratch.set(this.floor, space);
    this.region = space.region;
    this.cameFrom = space.cameFrom;
  }

  walkTo(target: Square): string | null {
    const { floor, content, region, player, cameFrom } = this;
    if (content[target] !== FREE) return null;
    region.fill(content, player, target);
    if (!region.reaches(target)) return null;
    region.traceWalks(cameFrom);
    let walk = "";
    for (let square = target; square !== player; square = cameFrom[square]) {
      const first = leftOf(cameFrom[square]);
      walk = DIRECTIONS[floor.next.indexOf(square, first) - first] + walk;
    }
    return walk;
  }
}

/** A shortest walk that pushes nothing, or null if there is none. */
export function walkTo(board: Board, position: Standing, target: Cell): string | null {
  const walker = new Walker(board, position);
  return walker.walkTo(walker.floor.squareAt[target]);
}

/** Whether two positions differ by no more than a walk. */
export const isWalkApart = (board: Board, one: Standing, other: Standing): boolean =>
  sameBoxes(one.boxes, other.boxes) && walkTo(board, one, other.player) !== null;

/** The steps straight ahead, as far as a wall, a box ahead or beside, or a way that opens to one side. */
export function runFrom({ floor, steps, stride }: Board, { player, boxes }: Standing, direction: Direction): string {
  const step = steps[direction];
  const aside = Math.abs(step) === 1 ? [-stride, stride] : [-1, 1];
  let run = "";
  for (let cell = player + step; floor[cell] && !hasBox(boxes, cell); cell += step) {
    run += direction;
    if (aside.some((side) => hasBox(boxes, cell + side) || (floor[cell + side] && !floor[cell - step + side]))) break;
  }
  return run;
}

/** Every push the player can walk to and make, nearest first. */
export function legalPushes(board: Board, position: Standing): Push[] {
  const { floor, content, region, player } = new Walker(board, position);
  const { next, cells } = floor;
  const pushes: Push[] = [];
  region.fill(content, player);
  for (let index = 0; index < region.count; index++) {
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const box = next[sideOf(region.squares[index], direction)];
      if (content[box] !== BOX || content[next[sideOf(box, direction)]] !== FREE) continue;
      pushes.push({ box: cells[box], direction: DIRECTIONS[direction] });
    }
  }
  return pushes;
}

/** LURD for a list of pushes, with shortest walks between them; null if one of them cannot be made. */
export function movesFor(board: Board, from: Standing, pushes: Iterable<Push>): string | null {
  const walker = new Walker(board, from);
  const { content, floor } = walker;
  let lurd = "";
  for (const { box, direction } of pushes) {
    const step = board.steps[direction];
    const [square, to] = [floor.squareAt[box], floor.squareAt[box + step]];
    const walk = content[square] === BOX && content[to] === FREE ? walker.walkTo(floor.squareAt[box - step]) : null;
    if (walk === null) return null;
    content[square] = FREE;
    content[to] = BOX;
    walker.player = square;
    lurd += walk + direction.toUpperCase();
  }
  return lurd;
}

/** The pushes in legal LURD whose capitals are right, as `replay` gives it. */
export function pushesIn(board: Board, from: Standing, lurd: string): Push[] {
  const pushes: Push[] = [];
  let player = from.player;
  for (const letter of lurd) {
    const direction = letter.toLowerCase() as Direction;
    player += board.steps[direction];
    if (letter !== direction) pushes.push({ box: player, direction });
  }
  return pushes;
}

/** The push that leaves a box, and the player beside it, on `after`. */
export function pushEndingOn({ next, cells }: FloorGraph, after: Side): Push {
  return { box: cells[next[after]], direction: DIRECTIONS[directionOf(opposite(after))] };
}
