import { type Cell, FeatureSpace } from "./feature-space.js";
import { type Guide, type Move, RANKS, type Survey } from "./guide.js";
import { Mobility } from "./mobility.js";
import { Rows } from "./rows.js";
import type { Search } from "./search.js";
import { NONE, type SearchTree } from "./tree.js";
import { type Penalties, weigh } from "./weights.js";

/** Most moves are never tried, so only the best few are queued, and more when those run out. */
const FIRST_BATCH = 10;

/** The columns of the notes on an edge: if it is the last of a batch, how many moves have been queued. */
const QUEUED = 0;
const JUDGED_FOR_NOVELTY = 1;

/** The indexes of the least `count` keys, least first. */
function leastOf(keys: readonly number[], count: number): number[] {
  const least: number[] = [];
  for (let index = 0; index < keys.length; index++) {
    if (least.length === count && keys[index] >= keys[least[count - 1]]) continue;
    let at = Math.min(least.length, count - 1);
    for (; at > 0 && keys[least[at - 1]] > keys[index]; at--) least[at] = least[at - 1];
    least[at] = index;
  }
  return least;
}

/**
 * Feature-space search (Shoham and Schaeffer's FESS). Positions fall into cells by their features, and each cell in
 * turn tries its lightest move. Nothing is dropped unless it is proven lost, so the search is complete.
 */
export class FeatureSearch<M extends Move> {
  /** The best-ranked node so far. */
  best = 0;
  private bestRank = Infinity;
  private readonly space: FeatureSpace;
  private readonly mobility: Mobility;
  private readonly notes: Rows;

  constructor(
    private readonly tree: SearchTree,
    private readonly guide: Guide<M>,
    private readonly penalties: Penalties,
  ) {
    const { course } = tree;
    this.space = new FeatureSpace(course);
    this.mobility = new Mobility(course.origins.length, course.budget);
    this.notes = new Rows(2, course.budget);
  }

  /** Ends with true when `best` is finished, or with false when there is nothing left to try. */
  *run(): Search<boolean> {
    const { tree, guide } = this;
    for (const root of tree.addRoots()) this.expand(root, null);
    for (const cell of this.space.turns()) {
      const node = this.advance(cell);
      if (node === NONE) continue;
      if (guide.isFinished(tree.layout)) {
        this.best = node;
        return true;
      }
      this.expand(node, cell);
      yield;
    }
    return false;
  }

  /** Tries a cell's moves until one leads somewhere new, and adds that position. */
  private advance(cell: Cell): number {
    const { tree, notes, guide } = this;
    const { untried, novelty } = cell;
    while (untried.size > 0) {
      const key = untried.leastKey;
      const edge = untried.pop();
      const queued = notes.get(edge, QUEUED);
      if (queued > 0) {
        notes.set(edge, QUEUED, 0);
        tree.visit(tree.parentOf(edge));
        this.queue(tree.parentOf(edge), cell, guide.survey(tree.layout), queued, queued * 3);
      }
      tree.follow(edge);
      const isStale = !notes.get(edge, JUDGED_FOR_NOVELTY) && !novelty.note(tree.layout, tree.sideOf(edge) >> 2);
      notes.set(edge, JUDGED_FOR_NOVELTY, 1);
      if (isStale && this.penalties.stale > 0) untried.push(key + this.penalties.stale * RANKS, edge);
      else if (tree.admits(guide)) return tree.addNode(edge, Math.floor(key / RANKS));
    }
    return NONE;
  }

  private expand(node: number, parentCell: Cell | null): void {
    const { tree } = this;
    const survey = this.guide.survey(tree.layout);
    const { here, moves } = survey;
    if (here.rank < this.bestRank) {
      this.best = node;
      this.bestRank = here.rank;
    }
    this.mobility.note(moves);
    // A setback stays in the cell it came from, so only progress opens new cells. It starts there with no weight.
    let cell = parentCell;
    if (!cell || here.cell < cell.features) {
      cell = this.space.cellFor(here.cell);
      cell.novelty.noteAll(tree.layout);
      tree.setCost(node, 0);
    }
    this.queue(node, cell, survey, 0, FIRST_BATCH);
  }

  private queue(node: number, cell: Cell, survey: Survey<M>, from: number, to: number): void {
    const { tree, notes } = this;
    const { moves } = survey;
    const arrival = tree.edgeTo(node);
    const wasFreed = (box: number) => arrival === NONE || this.mobility.gained(box, tree.parentOf(arrival), node);
    const keys = weigh(survey, this.guide.advisors, this.penalties, wasFreed);
    const weight = tree.costOf(node);
    for (let index = 0; index < moves.length; index++) keys[index] = (weight + keys[index]) * RANKS + moves[index].rank;
    for (const index of leastOf(keys, to).slice(from)) {
      const { box, side, leaves } = moves[index];
      notes.add();
      cell.untried.push(keys[index], tree.addEdge(node, box, side, leaves));
    }
    if (moves.length > to) notes.set(notes.length - 1, QUEUED, to);
    tree.course.budget.spend(moves.length * 6 + 100);
  }
}
