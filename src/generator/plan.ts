import type { Random } from "./random.js";
import { type Difficulty, difficultyOf, type Shape, TIERS, usualBoxes } from "./shape.js";

/** A shape in the terms that the search works to. Depth is switches; for a lone box, which has but one, pushes. */
export interface Plan {
  readonly boxes: number;
  /** The depth to stop at, or Infinity to spend the whole budget. */
  readonly aim: number;
  /** A depth that will do once a round is over. */
  readonly enough: number;
  readonly fewestPushes: number;
  readonly mostOnGoals: number;
  /** The most floor across and down. */
  readonly columns: number;
  readonly rows: number;
  /** Whether the floor must span exactly that, inside a full rectangle of wall. */
  readonly framed: boolean;
  /** The work of one round, in positions searched. */
  readonly budget: number;
  /** A room with more winnable positions than this is abandoned. */
  readonly mostPositions: number;
}

const LONE_BOX_PUSHES: Readonly<Record<Difficulty, number>> = { easy: 6, medium: 10, hard: 14, expert: 18 };

function depthsFor(shape: Shape, boxes: number, random: Random): Pick<Plan, "aim" | "enough"> {
  const difficulty = difficultyOf(shape);
  if (boxes === 1) {
    const enough = LONE_BOX_PUSHES[difficulty];
    return { aim: enough + random.between(0, 2), enough };
  }
  if (shape.switches !== undefined) {
    const aim = Math.max(shape.switches, boxes);
    return { aim, enough: aim };
  }
  const { fewestSwitches, mostSwitches } = TIERS[difficulty];
  if (difficulty === "expert") return { aim: Infinity, enough: fewestSwitches };
  return {
    aim: Math.max(random.between(fewestSwitches, mostSwitches), boxes + 1),
    enough: Math.max(fewestSwitches, boxes),
  };
}

function expertBoxes(_: Shape, random: Random): number {
  return random.between(5, 6);
}

export function planFor(shape: Shape, random: Random): Plan {
  const difficulty = difficultyOf(shape);
  const { effort = 1 } = shape;
  const boxes = shape.boxes ?? usualBoxes(shape) ?? expertBoxes(shape, random);
  const framed = shape.width !== undefined || shape.height !== undefined;
  const side = framed ? TIERS[difficulty].side : Math.max(TIERS[difficulty].side, Math.min(boxes + 4, 11));
  const { aim, enough } = depthsFor(shape, boxes, random);
  return {
    boxes,
    aim,
    enough,
    fewestPushes: aim > 2 ? 6 : 4,
    mostOnGoals: difficulty === "easy" || boxes < 3 ? 0 : 1,
    columns: (shape.width ?? side) - 2,
    rows: (shape.height ?? side) - 2,
    framed,
    budget: effort * (aim === Infinity ? 7000000 : Math.min(7000000, 60 * aim * aim * aim + 10000 * boxes)),
    mostPositions: 30_000,
  };
}
