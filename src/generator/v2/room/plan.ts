import type { Shape } from "../../recipe.js";
import { type Plan, planFor } from "../../v1/plan.js";
import type { Random } from "../../v1/random.js";
import { difficultyOf, TIERS } from "../../v1/shape.js";

/** Generator 1's plan, with what a search for a motif needs besides. Prices are in switches. */
export interface RoomPlan extends Plan {
  /** Where the search chooses, a level may be a box short of `boxes`, since one more does not always add depth. */
  readonly fewestBoxes: number;
  /** The depth that the next few rounds hold out for, when the first has not found enough. */
  readonly hoped: number;
  /** The most switches that will do. A start deeper than the aim counts as on it. */
  readonly deepest: number;
  /** The price of a unit of disorder in the boxes and goals. */
  readonly order: number;
  /** The price of a unit of blemish in the walls. */
  readonly neatness: number;
  /** The price of missing the idea. */
  readonly insight: number;
  /** The price of twice as many positions while boxes are still to be added. Cramped rooms grow into deep ones. */
  readonly earlyBulk: number;
}

/** An expert round that ends with fewer switches than are enough was unlucky, and another is run. */
const EXPERT = { enough: 25, hoped: 29 };
/** By the number of boxes, from 2. A small room reaches its depth at once, and has time over for looks. */
const SMALL_ROOM_POLISH = [28_000, 5000];

/** For a canonical shape. Looks are free once an aim is reached; with many boxes they are paid for in depth. */
export function roomPlanFor(shape: Shape, random: Random): RoomPlan {
  const plan = planFor(shape, random);
  const { aim } = plan;
  const choosesBoxes = aim === Infinity && !plan.custom;
  const boxes = choosesBoxes ? Math.max(plan.boxes, 6) : plan.boxes;
  const { effort = 1 } = shape;
  // Generator 1 budgets for the aim, by its fourth power. A tier's own room is budgeted for the depth that will do.
  const ease = plan.custom ? 1 : plan.enough / aim;
  const spare = SMALL_ROOM_POLISH[boxes - 2] ?? 0;
  const budget =
    aim === Infinity
      ? 1.25 * plan.budget
      : 0.55 * plan.budget * ease * ease * ease * ease + 3000 * boxes * boxes + spare;
  return {
    ...plan,
    boxes,
    fewestBoxes: choosesBoxes ? boxes - 1 : boxes,
    enough: choosesBoxes ? EXPERT.enough : plan.enough,
    hoped: choosesBoxes ? EXPERT.hoped : plan.enough,
    deepest: shape.switches === undefined ? Math.max(aim, TIERS[difficultyOf(shape)].mostSwitches) : aim,
    budget,
    // At a set depth, effort buys work on looks after the aim is reached.
    polish: ((effort - 1) * budget) / 10 + spare,
    order: boxes > 4 ? 2 : (boxes + 1) / 2,
    neatness: boxes > 5 ? 0.25 : boxes > 4 ? 0.6 : 1,
    insight: aim === Infinity ? 1.5 : 4,
    earlyBulk: aim === Infinity ? 2 : 1.2,
  };
}
