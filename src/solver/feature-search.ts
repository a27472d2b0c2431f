import type { Course } from "./course.js";
import { Heap } from "./heap.js";
import { ABSENT, KeyTable } from "./key-table.js";
import type { Layout } from "./layout.js";
import type { Side } from "./maze.js";
import { Mobility } from "./mobility.js";
import { Novelty } from "./novelty.js";
import { Rows } from "./rows.js";
import type { Search } from "./search.js";
import { type Trip, Trips } from "./trips.js";
import { T } from "./tune.js";

/** Ranks are whole numbers below this, so that a weight and a rank make one key. */
const RANKS = 2 ** 42;

/** How good a position looks. */
export interface Rating {
  /** Less is better. */
  readonly rank: number;
  /** The cell of feature space, as a number; less is better. */
  readonly cell: number;
}

export interface Move extends Trip, Rating {
  /** Whether the box is taken off the board where it ends. */
  readonly leaves: boolean;
}

/** What a feature search is told about its problem. Layouts are flooded. */
export interface Guide<M extends Move> {
  /** The rating of the layout itself, and its moves. */
  survey(layout: Layout): { readonly here: M; readonly moves: readonly M[] };
  /** Each advisor recommends the best-ranked move that it approves of. */
  readonly advisors: readonly ((move: M, here: M) => boolean)[];
  isFinished(layout: Layout): boolean;
  isLost(layout: Layout): boolean;
}

/** The columns of an edge: a move from a searched position. */
const PARENT = 0;
const BOX_AND_LEAVES = 1;
const SIDE = 2;
/** On the last edge of a batch, how many of the parent's moves have been queued. */
const QUEUED = 3;
const CHECKED = 4;
/** The columns of a searched position. */
const EDGE = 0;
const WEIGHT = 1;
const CELL = 2;

/** Most moves are never tried, so only the best few are queued, and more when those run out. */
const FIRST_BATCH = 8;
const LOST = 0;

function bestRanked<M extends Move>(moves: readonly M[], count: number): M[] {
  const best: M[] = [];
  for (const move of moves) {
    if (best.length === count && move.rank >= best[count - 1].rank) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && best[at - 1].rank > move.rank; at--) best[at] = best[at - 1];
    best[at] = move;
  }
  return best;
}

/**
 * Feature-space search (Shoham and Schaeffer's FESS). Positions fall into cells by their features, and the cells
 * take turns, so that no one idea of progress can use up the time. Within a cell, advised moves go first.
 */
export class FeatureSearch<M extends Move> {
  /** The best-ranked position so far. */
  best = 0;
  bestRank = Infinity;
  private readonly layout: Layout;
  private readonly layouts: Rows;
  private readonly nodes: Rows;
  private readonly edges: Rows;
  /** LOST, or the position's number + 1. */
  private readonly seen: KeyTable;
  private readonly heaps: Heap[] = [];
  readonly cells: number[] = [];
  private readonly novelties: Novelty[] = [];
  private readonly visits: number[] = [];
  private readonly mobility: Mobility;
  private readonly bestOf: Int32Array;
  private readonly cellNumbers = new Map<number, number>();

  constructor(
    private readonly course: Course,
    private readonly guide: Guide<M>,
    private readonly o = T,
  ) {
    const { budget } = course;
    this.layout = course.newLayout();
    this.layouts = new Rows(this.layout.width, budget);
    this.nodes = new Rows(3, budget);
    this.edges = new Rows(5, budget);
    this.mobility = new Mobility(course.origins.length, budget);
    this.bestOf = new Int32Array(course.origins.length);
    this.seen = new KeyTable(budget);
  }

  /** Ends with true when `best` is finished, or with false when there is nothing left to try. */
  *run(): Search<boolean> {
    const { layout, heaps, guide } = this;
    for (const root of this.course.roots()) {
      layout.place(root);
      layout.flood();
      const finished = guide.isFinished(layout);
      const node = this.addNode(-1, 0);
      // A level that starts finished has to be left and come back to.
      if (!finished) this.seen.set(layout.low, layout.high, node + 1);
      this.expand(node, -1);
    }
    while (heaps.some((heap) => heap.size > 0)) {
      for (let cell = 0; cell < heaps.length; cell++) {
        if (heaps[cell].size === 0) continue;
        if (this.advance(cell)) return true;
        if (this.o.fair) {
          let least = -1;
          for (let c = 0; c < heaps.length; c++) {
            if (heaps[c].size === 0) continue;
            if (
              least < 0 ||
              (this.o.fair === 1
                ? this.visits[c] < this.visits[least]
                : this.o.fair === 2
                  ? this.cells[c] < this.cells[least]
                  : heaps[c].leastKey < heaps[least].leastKey)
            )
              least = c;
          }
          if (least >= 0 && this.advance(least)) return true;
        }
        yield;
      }
    }
    return false;
  }

  /** The moves that lead to a position, each with the layout it starts from. */
  *pathTo(node: number): Generator<{ layout: Layout; trip: Trip; leaves: boolean }> {
    const { layout, edges, nodes } = this;
    const path: number[] = [];
    for (let edge = nodes.get(node, EDGE); edge >= 0; edge = nodes.get(edges.get(edge, PARENT), EDGE)) path.push(edge);
    for (const edge of path.reverse()) {
      const box = edges.get(edge, BOX_AND_LEAVES);
      layout.load(this.layouts, edges.get(edge, PARENT));
      layout.flood();
      yield { layout, trip: { box: box >> 1, side: edges.get(edge, SIDE) }, leaves: (box & 1) === 1 };
    }
  }

  /** The single steps that lead to a position. */
  stepsTo(node: number): Side[] {
    const trips = new Trips(this.course);
    return Array.from(this.pathTo(node), ({ layout, trip }) => trips.route(layout, trip) ?? []).flat();
  }

  /** Tries a cell's moves until one leads somewhere new. True if that is the end. */
  private advance(cell: number): boolean {
    const { layout, edges, guide } = this;
    const heap = this.heaps[cell];
    this.visits[cell]++;
    while (heap.size > 0) {
      const key = heap.leastKey;
      const weight = Math.floor(key / RANKS);
      const edge = heap.pop();
      const parent = edges.get(edge, PARENT);
      const queued = edges.get(edge, QUEUED);
      if (queued > 0) {
        layout.load(this.layouts, parent);
        layout.flood();
        this.queueBatch(parent, guide.survey(layout).moves, queued, queued * 3);
        edges.set(edge, QUEUED, 0);
      }
      const box = edges.get(edge, BOX_AND_LEAVES);
      if (this.o.nov && !edges.get(edge, CHECKED)) {
        edges.set(edge, CHECKED, 1);
        const to = edges.get(edge, SIDE) >> 2;
        layout.load(this.layouts, parent);
        layout.move(box >> 1, to, to);
        this.course.budget.spend(layout.count * 2);
        if (!this.novelties[cell].note(layout, to)) {
          heap.push(key + this.o.nov * RANKS, edge);
          continue;
        }
      }
      if (!this.leadsOn(parent, box >> 1, edges.get(edge, SIDE), (box & 1) === 1)) continue;
      const node = this.addNode(edge, weight);
      this.seen.set(layout.low, layout.high, node + 1);
      if (guide.isFinished(layout)) {
        this.best = node;
        return true;
      }
      this.expand(node, cell);
      break;
    }
    return false;
  }

  /** Makes a move, and says whether the position is new and not known to be lost. */
  private leadsOn(parent: number, box: number, side: Side, leaves: boolean): boolean {
    const { layout, seen } = this;
    layout.load(this.layouts, parent);
    layout.move(box, side >> 2, this.course.maze.next[side]);
    if (leaves) layout.remove(box);
    layout.flood();
    if (seen.get(layout.low, layout.high) !== ABSENT) return false;
    if (!this.guide.isLost(layout)) return true;
    seen.set(layout.low, layout.high, LOST);
    return false;
  }

  private addNode(edge: number, weight: number): number {
    const node = this.layout.save(this.layouts);
    this.nodes.set(this.nodes.add(), EDGE, edge);
    this.nodes.set(node, WEIGHT, weight);
    this.course.budget.positions++;
    return node;
  }

  private expand(node: number, parentCell: number): void {
    const { here, moves } = this.guide.survey(this.layout);
    if (here.rank < this.bestRank) {
      this.best = node;
      this.bestRank = here.rank;
    }
    // A setback stays in the cell it came from, so only progress opens new cells.
    const improves = parentCell < 0 || here.cell < this.cells[parentCell];
    this.nodes.set(node, CELL, improves ? this.numberOf(here.cell) : parentCell);

    if (improves && this.o.reset) this.nodes.set(node, WEIGHT, 0);
    this.mobility.note(moves);
    if (this.o.nov && this.o.novMark) {
      const novelty = this.novelties[this.nodes.get(node, CELL)];
      const edge = this.nodes.get(node, EDGE);
      if (improves || this.o.novMark === 2)
        for (let box = 0; box < this.layout.count; box++) novelty.note(this.layout, this.layout.boxes[box]);
      else novelty.note(this.layout, this.edges.get(edge, SIDE) >> 2);
    }

    const advised: M[] = [];
    for (const approves of this.guide.advisors) {
      const approved: M[] = [];
      for (const move of moves) if (approves(move, here)) approved.push(move);
      const choice = bestRanked(approved, this.o.tries).find(
        (move) => advised.includes(move) || this.leadsOn(node, move.box, move.side, move.leaves),
      );
      if (choice && !advised.includes(choice)) advised.push(choice);
    }
    for (const move of advised) {
      this.queue(node, move, 0);
      if (!this.o.novAdv) this.edges.set(this.edges.length - 1, CHECKED, 1);
    }
    this.queueBatch(node, moves, 0, FIRST_BATCH);
  }

  private queueBatch(node: number, moves: readonly M[], from: number, to: number): void {
    const { bestOf, o } = this;
    const edge = this.nodes.get(node, EDGE);
    const parent = edge < 0 ? -1 : this.edges.get(edge, PARENT);
    bestOf.fill(-1);
    for (let i = 0; i < moves.length; i++) {
      const { box, rank } = moves[i];
      if (bestOf[box] < 0 || rank < moves[bestOf[box]].rank) bestOf[box] = i;
    }
    const best: M[] = [];
    const keys: number[] = [];
    let lastBox = -1;
    let base = 1;
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      if (move.box !== lastBox) {
        lastBox = move.box;
        base = 1 + (o.far && parent >= 0 && !this.mobility.gained(lastBox, parent, node) ? o.far : 0);
      }
      const key = (base + (bestOf[lastBox] === i ? 0 : o.rest)) * RANKS + move.rank;
      if (best.length === to && key >= keys[to - 1]) continue;
      let at = Math.min(best.length, to - 1);
      for (; at > 0 && keys[at - 1] > key; at--) {
        best[at] = best[at - 1];
        keys[at] = keys[at - 1];
      }
      best[at] = move;
      keys[at] = key;
    }
    for (let index = from; index < best.length; index++) this.queue(node, best[index], Math.floor(keys[index] / RANKS));
    if (moves.length > to) this.edges.set(this.edges.length - 1, QUEUED, to);
    this.course.budget.spend(moves.length * 4 + 100);
  }

  private queue(node: number, move: M, cost: number): void {
    const { edges, nodes } = this;
    const edge = edges.add();
    edges.set(edge, PARENT, node);
    edges.set(edge, BOX_AND_LEAVES, move.box * 2 + (move.leaves ? 1 : 0));
    edges.set(edge, SIDE, move.side);
    this.heaps[nodes.get(node, CELL)].push((nodes.get(node, WEIGHT) + cost) * RANKS + move.rank, edge);
  }

  private numberOf(cell: number): number {
    const known = this.cellNumbers.get(cell);
    if (known !== undefined) return known;
    this.cellNumbers.set(cell, this.cells.length);
    this.heaps.push(new Heap(this.course.budget));
    this.novelties.push(new Novelty(this.course.maze.size, this.course.budget));
    this.visits.push(0);
    return this.cells.push(cell) - 1;
  }
}
