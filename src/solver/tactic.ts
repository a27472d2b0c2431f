import { AStar } from "./a-star.js";
import type { Course } from "./course.js";
import { DistanceGuide } from "./distance-guide.js";
import { FeatureSearch } from "./feature-search.js";
import type { Guide, Move } from "./guide.js";
import { Hotspots } from "./hotspots.js";
import { Meeting } from "./meeting.js";
import { PackingGuide, type Priorities } from "./packing-guide.js";
import { planPacking } from "./planner.js";
import { Pruning } from "./pruning.js";
import type { Search } from "./search.js";
import { SearchTree } from "./tree.js";
import type { PlanStyle } from "./unpacking-guide.js";
import type { Penalties } from "./weights.js";

/** One way to search a level: forwards by pushes, or backwards by pulls. */
export type Tactic = { readonly pulls: boolean } & (
  | { readonly kind: "a-star"; readonly greed: number }
  | ({ readonly kind: "distance" } & Penalties)
  | ({ readonly kind: "packing" } & Penalties & Priorities & PlanStyle)
);

/** Starts searches of one level. They share their tables and caches, and can meet in the middle. */
export class Searches {
  private readonly forward: Pruning;
  private readonly backward: Pruning;
  private readonly hotspots = new Map<Course, Hotspots>();
  private readonly meeting = new Meeting();

  constructor(forward: Course, backward: Course) {
    this.forward = new Pruning(forward);
    this.backward = new Pruning(backward);
  }

  *start(tactic: Tactic): Search {
    const [pruning, opposite] = tactic.pulls ? [this.backward, this.forward] : [this.forward, this.backward];
    const { course } = pruning;
    const tree = new SearchTree(course);
    switch (tactic.kind) {
      case "a-star": {
        const search = new AStar(tree, pruning, tactic.greed).run();
        // A meeting would end an exact search before it had its proof.
        return yield* tactic.greed === 1 ? search : this.meeting.watch(tree, search);
      }
      case "distance":
        return yield* this.meeting.watch(tree, guided(tree, new DistanceGuide(course, pruning), tactic));
      case "packing": {
        const plan = yield* planPacking(course, opposite, tactic);
        const hotspots = this.hotspots.get(course) ?? new Hotspots(course);
        this.hotspots.set(course, hotspots);
        const guide = new PackingGuide(course, pruning, plan, hotspots, tactic);
        return yield* this.meeting.watch(tree, guided(tree, guide, tactic));
      }
    }
  }
}

function* guided<M extends Move>(tree: SearchTree, guide: Guide<M>, penalties: Penalties): Search {
  const search = new FeatureSearch(tree, guide, penalties);
  if (!(yield* search.run())) return { kind: "unsolvable" };
  return { kind: "solved", pushes: tree.pushesTo(search.best), optimal: false };
}
