import { squareOf } from "../../search/side.js";
import { PagedTable } from "../containers/paged-table.js";
import type { Search } from "../schedule.js";
import { NONE, type SearchTree } from "../tree.js";
import { type FeatureCell, FeatureSpace } from "./feature-space.js";
import { type FeatureGuide, type MoveList, RANKS, type ScoredMove } from "./guide.js";
import { Mobility, type MovePenalties, weigh } from "./weights.js";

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
 * Feature-space search (Shoham and Schaeffer's FESS). A guide describes each position by a few features, such as how
 * many boxes are packed and how many regions the floor is cut into. Positions with equal features share a cell, and the
 * cells take turns, so a line that packs few boxes but opens the floor gets as much time as one that does the opposite.
 *
 *     #########    The start is in the cell for 0 boxes packed and 2 regions.
 *     #@$.#   #    Pushing the top box home leads to the cell for 1 and 2.
 *     #   $   #    Pushing the other clear of the door leads to the cell for 0 and 1.
 *     #   #.  #    Neither is judged the better: both get turns.
 *     #########
 *
 * On its turn a cell makes its lightest untried move: see `weigh`. Nothing is dropped unless it is proven lost, so a
 * search that runs out of moves has proven the level unsolvable.
 */
export class FeatureSearch<M extends ScoredMove> {
  /** The best-ranked node so far. */
  best = 0;
  private bestRank = Infinity;
  private readonly space: FeatureSpace;
  private readonly mobility: Mobility;
  private readonly notes: PagedTable;

  constructor(
    private readonly tree: SearchTree,
    private readonly guide: FeatureGuide<M>,
    private readonly penalties: MovePenalties,
  ) {
    const { problem } = tree;
    this.space = new FeatureSpace(problem);
    this.mobility = new Mobility(problem.origins.length, problem.budget);
    this.notes = new PagedTable(2, problem.budget);
  }

  /** Ends with true when `best` is finished, or with false when there is nothing left to try. */
  *run(): Search<boolean> {
    const { tree, guide } = this;
    for (const root of tree.addRoots()) this.expand(root, null);
    for (const cell of this.space.turns()) {
      const node = this.advance(cell);
      if (node === NONE) continue;
      if (guide.isFinished(tree.state)) {
        this.best = node;
        return true;
      }
      this.expand(node, cell);
      yield;
    }
    return false;
  }

  /** Tries a cell's moves until one leads somewhere new, and adds that position. */
  private advance(cell: FeatureCell): number {
    const { tree, notes, guide } = this;
    const { untried, novelty } = cell;
    while (untried.size > 0) {
      const key = untried.leastKey;
      const edge = untried.pop();
      const queued = notes.get(edge, QUEUED);
      if (queued > 0) {
        notes.set(edge, QUEUED, 0);
        tree.visit(tree.parentOf(edge));
        this.queue(tree.parentOf(edge), cell, guide.listMoves(tree.state), queued, queued * 3);
      }
      tree.follow(edge);
      const isStale = !notes.get(edge, JUDGED_FOR_NOVELTY) && !novelty.note(tree.state, squareOf(tree.endOf(edge)));
      notes.set(edge, JUDGED_FOR_NOVELTY, 1);
      if (isStale && this.penalties.stale > 0) untried.push(key + this.penalties.stale * RANKS, edge);
      else if (tree.admits(guide)) return tree.addNode(edge, Math.floor(key / RANKS));
    }
    return NONE;
  }

  private expand(node: number, parentCell: FeatureCell | null): void {
    const { tree } = this;
    const list = this.guide.listMoves(tree.state);
    const { here, moves } = list;
    if (here.rank < this.bestRank) {
      this.best = node;
      this.bestRank = here.rank;
    }
    this.mobility.note(moves);
    // A setback stays in the cell it came from, so only progress opens new cells. It starts there with no weight.
    let cell = parentCell;
    if (!cell || here.cell < cell.features) {
      cell = this.space.cellFor(here.cell);
      cell.novelty.noteAll(tree.state);
      tree.setCost(node, 0);
    }
    this.queue(node, cell, list, 0, FIRST_BATCH);
  }

  private queue(node: number, cell: FeatureCell, list: MoveList<M>, from: number, to: number): void {
    const { tree, notes } = this;
    const { moves } = list;
    const arrival = tree.edgeTo(node);
    const wasFreed = (box: number) => arrival === NONE || this.mobility.gained(box, tree.parentOf(arrival), node);
    const keys = weigh(list, this.guide.advisors, this.penalties, wasFreed);
    const weight = tree.costOf(node);
    for (let index = 0; index < moves.length; index++) keys[index] = (weight + keys[index]) * RANKS + moves[index].rank;
    for (const index of leastOf(keys, to).slice(from)) {
      const { box, side, leaves } = moves[index];
      notes.add();
      cell.untried.push(keys[index], tree.addEdge(node, box, side, leaves));
    }
    if (moves.length > to) notes.set(notes.length - 1, QUEUED, to);
    tree.problem.budget.spend(moves.length * 6 + 100);
  }
}
