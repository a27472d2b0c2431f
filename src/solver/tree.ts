import type { Course } from "./course.js";
import { ABSENT, KeyTable } from "./key-table.js";
import type { Layout } from "./layout.js";
import type { Side } from "./maze.js";
import { Rows } from "./rows.js";
import { type Trip, Trips } from "./trips.js";

/** The columns of an edge: a move from a searched position, made or only queued. */
const PARENT = 0;
const BOX_AND_LEAVES = 1;
const SIDE = 2;
/** The columns of a node: a searched position. */
const EDGE = 0;
const COST = 1;
const LOW = 2;
const HIGH = 3;

/** The edge that leads to a root, and its parent. */
export const NONE = -1;
const LOST = 0;

/** What a search has seen: its positions, by number, and the moves between them. */
export class SearchTree {
  /** The position being worked on. */
  readonly layout: Layout;
  private readonly layouts: Rows;
  private readonly nodes: Rows;
  private readonly edges: Rows;
  /** LOST, or the node + 1. */
  private readonly seen: KeyTable;

  constructor(readonly course: Course) {
    this.layout = course.newLayout();
    this.layouts = new Rows(this.layout.width, course.budget);
    this.nodes = new Rows(4, course.budget);
    this.edges = new Rows(3, course.budget);
    this.seen = new KeyTable(course.budget);
  }

  get size(): number {
    return this.nodes.length;
  }

  /** Adds each of the course's roots, and leaves it in the layout. */
  *addRoots(): Generator<number> {
    for (const root of this.course.roots()) {
      this.layout.place(root);
      this.layout.flood();
      // A level that starts finished has to be left and come back to, so that root does not count as seen.
      yield this.course.isFinished(this.layout) ? this.store(NONE, 0) : this.addNode(NONE, 0);
    }
  }

  /** Adds the flooded layout. The cost is the search's own measure of the way there. */
  addNode(edge: number, cost: number): number {
    const node = this.store(edge, cost);
    this.seen.set(this.layout.low, this.layout.high, node + 1);
    return node;
  }

  addEdge(parent: number, box: number, side: Side, leaves = false): number {
    const { edges } = this;
    const edge = edges.add();
    edges.set(edge, PARENT, parent);
    edges.set(edge, BOX_AND_LEAVES, box * 2 + (leaves ? 1 : 0));
    edges.set(edge, SIDE, side);
    return edge;
  }

  edgeTo = (node: number): number => this.nodes.get(node, EDGE);
  costOf = (node: number): number => this.nodes.get(node, COST);
  parentOf = (edge: number): number => this.edges.get(edge, PARENT);
  sideOf = (edge: number): Side => this.edges.get(edge, SIDE);

  setCost(node: number, cost: number): void {
    this.nodes.set(node, COST, cost);
  }

  /** Puts a node in the layout, flooded. */
  visit(node: number): void {
    this.layout.load(this.layouts, node);
    this.layout.flood();
  }

  /** Puts the far end of an edge in the layout, not yet flooded. */
  follow(edge: number): void {
    const box = this.edges.get(edge, BOX_AND_LEAVES);
    const side = this.sideOf(edge);
    this.layout.load(this.layouts, this.parentOf(edge));
    this.layout.move(box >> 1, side >> 2, this.course.maze.next[side]);
    if (box & 1) this.layout.remove(box >> 1);
    this.course.budget.spend(this.layout.count * 2);
  }

  /** Floods the layout, and says whether it is new and passes the test. One that fails is never tested again. */
  admits(test: { isLost(layout: Layout): boolean }): boolean {
    const { layout, seen } = this;
    layout.flood();
    if (seen.get(layout.low, layout.high) !== ABSENT) return false;
    if (!test.isLost(layout)) return true;
    seen.set(layout.low, layout.high, LOST);
    return false;
  }

  /** This tree's node for the same position as a node of another, or NONE. */
  twinOf(other: SearchTree, node: number): number {
    return Math.max(NONE, this.seen.get(other.nodes.get(node, LOW), other.nodes.get(node, HIGH)) - 1);
  }

  edgesTo(node: number): number[] {
    const path: number[] = [];
    for (let edge = this.edgeTo(node); edge !== NONE; edge = this.edgeTo(this.parentOf(edge))) path.push(edge);
    return path.reverse();
  }

  /** The moves that lead to a node; the layout holds the position that each starts from. */
  *pathTo(node: number): Generator<Trip & { leaves: boolean }> {
    for (const edge of this.edgesTo(node)) {
      const box = this.edges.get(edge, BOX_AND_LEAVES);
      this.visit(this.parentOf(edge));
      yield { box: box >> 1, side: this.sideOf(edge), leaves: (box & 1) === 1 };
    }
  }

  /** The part of a solution that lies between a node and this tree's end of the level. */
  pushesTo(node: number): Side[] {
    const trips = new Trips(this.course);
    const routes = Array.from(this.pathTo(node), (trip) => trips.route(this.layout, trip) ?? []);
    return this.course.pushesFor(routes.flat());
  }

  private store(edge: number, cost: number): number {
    const { nodes, layout } = this;
    layout.save(this.layouts);
    const node = nodes.add();
    nodes.set(node, EDGE, edge);
    nodes.set(node, COST, cost);
    nodes.set(node, LOW, layout.low);
    nodes.set(node, HIGH, layout.high);
    this.course.budget.positions++;
    return node;
  }
}
