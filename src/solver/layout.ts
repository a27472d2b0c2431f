import type { Budget } from "./budget.js";
import { BOX_KEY, keyAt, MARK_KEY, type Maze, PLAYER_KEY, type Placement, type Square } from "./maze.js";
import type { Rows } from "./rows.js";

export const FREE = 0;
export const BOX = 1;
export const WALL = 2;

/** The one position a search is working on, changed in place. */
export class Layout {
  /** FREE, BOX or WALL for each square. */
  readonly content: Uint8Array;
  /** The first `count` are on the board; the rest are the squares where the others were taken off it. */
  readonly boxes: Int32Array;
  count = 0;
  player: Square = 0;
  /** The hash of the boxes and the player's region, as of the last `flood`. */
  low = 0;
  high = 0;
  /** The squares of each region labelled since the last `flood`, one region after another. */
  readonly queue: Int32Array;
  private queued = 0;
  private readonly labels: Int32Array;
  private playerLabel = 0;
  private lastLabel = 0;

  constructor(
    readonly maze: Maze,
    capacity: number,
    private readonly budget: Budget,
  ) {
    this.content = new Uint8Array(maze.size + 1);
    this.content[maze.size] = WALL;
    this.boxes = new Int32Array(capacity);
    this.queue = new Int32Array(maze.size);
    this.labels = new Int32Array(maze.size + 1);
  }

  /** How many columns `save` fills. */
  get width(): number {
    return 2 + ((this.boxes.length + 1) >> 1);
  }

  place({ boxes, player }: Placement): void {
    this.fill(FREE);
    for (let box = 0; box < boxes.length; box++) this.boxes[box] = boxes[box];
    this.count = boxes.length;
    this.player = player;
    this.fill(BOX);
  }

  save(rows: Rows): number {
    const { boxes } = this;
    const row = rows.add();
    rows.set(row, 0, this.count);
    rows.set(row, 1, this.player);
    for (let box = 0; box < boxes.length; box += 2) {
      rows.set(row, 2 + (box >> 1), boxes[box] | (box + 1 < boxes.length ? boxes[box + 1] << 16 : 0));
    }
    return row;
  }

  load(rows: Rows, row: number): void {
    const { boxes } = this;
    this.fill(FREE);
    this.count = rows.get(row, 0);
    this.player = rows.get(row, 1);
    for (let box = 0; box < boxes.length; box += 2) {
      const pair = rows.get(row, 2 + (box >> 1));
      boxes[box] = pair & 0xffff;
      if (box + 1 < boxes.length) boxes[box + 1] = pair >>> 16;
    }
    this.fill(BOX);
  }

  move(box: number, to: Square, player: Square): void {
    this.content[this.boxes[box]] = FREE;
    this.content[to] = BOX;
    this.boxes[box] = to;
    this.player = player;
  }

  /** Takes a box off the board; the last box takes its number. */
  remove(box: number): void {
    const square = this.boxes[box];
    this.content[square] = FREE;
    this.boxes[box] = this.boxes[--this.count];
    this.boxes[this.count] = square;
  }

  /** Finds where the player can walk, and hashes the position. Call it after any change. */
  flood(): void {
    if (this.lastLabel > 2 ** 30) {
      this.labels.fill(0);
      this.lastLabel = 0;
    }
    this.playerLabel = this.lastLabel + 1;
    this.queued = 0;
    const { boxes, count } = this;
    const { keys } = this.maze;
    let key = keyAt(this.label(this.player), PLAYER_KEY);
    let low = keys[key];
    let high = keys[key + 1];
    for (let box = 0; box < boxes.length; box++) {
      key = keyAt(boxes[box], box < count ? BOX_KEY : MARK_KEY);
      low ^= keys[key];
      high ^= keys[key + 1];
    }
    this.low = low;
    this.high = high;
    this.budget.spend(this.queued + boxes.length + 20);
  }

  reaches(square: Square): boolean {
    return this.labels[square] === this.playerLabel;
  }

  /** Labels the areas of free floor that the player cannot reach, and counts all regions, the player's included. */
  countRegions(): number {
    const { content, labels, playerLabel, count } = this;
    const { size } = this.maze;
    for (let square = 0; this.queued + count < size; square++) {
      if (content[square] === FREE && labels[square] < playerLabel) this.label(square);
    }
    this.budget.spend(size >> 1);
    return this.lastLabel - playerLabel + 1;
  }

  /** After `countRegions`: 0 for the player's region, more for the others, and less for a box or a wall. */
  regionOf(square: Square): number {
    return this.labels[square] - this.playerLabel;
  }

  /** Gives a region the next label, and returns its lowest square. */
  private label(from: Square): Square {
    const { content, labels, queue } = this;
    const { next } = this.maze;
    const label = ++this.lastLabel;
    let lowest = from;
    let end = this.queued;
    labels[from] = label;
    queue[end++] = from;
    for (let head = this.queued; head < end; head++) {
      const square = queue[head];
      if (square < lowest) lowest = square;
      for (let side = square * 4; side < square * 4 + 4; side++) {
        const beyond = next[side];
        if (content[beyond] !== FREE || labels[beyond] === label) continue;
        labels[beyond] = label;
        queue[end++] = beyond;
      }
    }
    this.queued = end;
    return lowest;
  }

  private fill(value: number): void {
    for (let box = 0; box < this.count; box++) this.content[this.boxes[box]] = value;
  }
}
