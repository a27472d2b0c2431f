import type { Random } from "../../../v1/random.js";
import { chance, weighted } from "../chance.js";
import type { Commission } from "../plan.js";

/** How the goals lie: in a block, along passages, or in a figure of their own among walls and floor. */
type Layout = "block" | "lanes" | "figure";

/** How much a builder minds each thing in the walls, in blemishes, and likes each way of lining boxes up. */
export interface Taste {
  readonly corner: number;
  /** The corners of a lone pillar that are forgiven. */
  readonly pillar: number;
  /** How much of a corner is forgiven when it is a step in a staircase. */
  readonly stair: number;
  /** A corner of the outline, and a cell of the board that lies outside it. */
  readonly jog: number;
  readonly bay: number;
  readonly openSquare: number;
  readonly thickWall: number;
  /** A cell of wall with floor on both faces, and two of them in a line. */
  readonly partition: number;
  readonly longPartition: number;
  readonly deadEnd: number;
  readonly cornerToCorner: number;
  readonly longPassage: number;
  readonly boxesAbreast: number;
  readonly boxesSpaced: number;
  readonly boxesAslant: number;
  readonly boxInDoorway: number;
}

/** One builder's habits. Each seed draws its own, so that warehouses differ in kind and not only in detail. */
export interface Manner {
  /** As the commission asks, unless the builder is a plain one. */
  readonly woven: boolean;
  readonly layout: Layout;
  /** Whether the goal room stands in the thick of things, with several ways in. */
  readonly central: boolean;
  /** How many of the goals lie apart from the goal room, in a group of their own. */
  readonly outlying: number;
  /** Whether one chamber is a hall, with boxes and pillars in a regular pattern. */
  readonly hall: boolean;
  /** How many boxes may start on goals, from which they have to be moved. */
  readonly boxesOnGoals: number;
  /** How many are wanted beside goals, where they are in the way of the rest. */
  readonly boxesByGoals: number;
  /** Whether the player may start shut in behind the first boxes. */
  readonly shutIn: boolean;
  /** The weights of joining a chamber with no wall between, by a door, and by a passage. */
  readonly joins: readonly [number, number, number];
  readonly largestSide: number;
  readonly secondDoors: number;
  readonly passages: number;
  /** How much the builder likes chambers to share walls. */
  readonly snugness: number;
  /** Whether the bays in the outline are filled in with wall. */
  readonly squared: boolean;
  readonly taste: Taste;
}

function tasteFrom(squared: boolean, random: Random): Taste {
  const about = (least: number, most: number) => least + (most - least) * random.fraction();
  const [boxesAbreast, boxesSpaced, boxesAslant] = weighted(random, [
    [3, [-1.5, 4, 0]],
    [1.5, [-1.5, 0, 5]],
    [2, [4, 0, 0]],
  ]);
  return {
    corner: about(0.6, 1.4),
    // Filling hides a ragged outline.
    jog: squared ? 0.3 : about(1, 2.5),
    bay: squared ? 0.1 : about(0.1, 0.6),
    pillar: chance(random, 0.15) ? about(1.5, 3) : about(-2.5, 0),
    stair: chance(random, 0.3) ? about(0.6, 1) : 0,
    openSquare: about(0.9, 2.6),
    thickWall: squared ? about(0, 0.8) : about(0.5, 1.8),
    partition: about(0.4, 1.8),
    longPartition: about(0.5, 2),
    deadEnd: about(4, 10),
    cornerToCorner: about(2, 6),
    longPassage: about(-1, 0.7),
    boxesAbreast,
    boxesSpaced,
    boxesAslant,
    boxInDoorway: about(0, 3),
  };
}

/** A `plain` builder puts the goals in a block, which is the likeliest to take knots. */
export function mannerFor(commission: Commission, plain: boolean, random: Random): Manner {
  const { boxes, parkings } = commission;
  const woven = commission.woven && !plain;
  // Lanes, goals in the thick of things, and halls leave less room for knots, so a deep warehouse has them less often.
  const leeway = Math.max(0.3, 1.3 - parkings / boxes);
  const layout = weighted<Layout>(random, [
    [woven ? 0 : boxes > 14 ? 1.8 : 0.7, "block"],
    [plain ? 0 : 3.5 * leeway, "lanes"],
    [plain ? 0 : 0.4, "figure"],
  ]);
  const squared = chance(random, 0.35);
  return {
    woven,
    layout,
    central: layout === "lanes" || woven || chance(random, 0.2 + 0.5 * leeway),
    outlying: boxes >= 6 && chance(random, woven ? 0.5 : 0.25) ? random.between(Math.ceil(boxes / 4), boxes >> 1) : 0,
    hall: chance(random, woven ? 0.2 : leeway),
    boxesOnGoals: woven ? random.between(1, Math.ceil(boxes / 3)) : 0,
    boxesByGoals: woven ? Math.round(boxes / 2) : 0,
    shutIn: chance(random, 0.4),
    joins: [random.between(2, 6), random.between(2, 6), random.between(0, 1)],
    largestSide: random.between(4, 7),
    secondDoors: 0.5 + 0.5 * random.fraction(),
    passages: 0.1 + 0.5 * random.fraction(),
    snugness: 0.4 + random.fraction(),
    squared,
    taste: tasteFrom(squared, random),
  };
}
