import { deadSquares } from "../analysis/dead-squares.js";
import { movesFor } from "../analysis/walk.js";
import { cellAt } from "../rules/board.js";
import { DIRECTIONS } from "../rules/direction.js";
import { levelFrom } from "../rules/level.js";
import { failure, type Result, success, unwrap } from "../rules/result.js";
import { designFor } from "./design.js";
import { draw } from "./draw.js";
import type { Design } from "./finish.js";
import { planFor } from "./plan.js";
import { randomFrom } from "./random.js";
import { boundsOf, columnOf, rowOf, type Spot } from "./room.js";
import { checkSeed } from "./seed.js";
import { checkShape, type Difficulty, difficultyOf, GENERATOR, type Shape } from "./shape.js";

export interface GeneratedLevel {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly generator: number;
  /** XSB rows. */
  readonly board: string[];
  /** The fewest pushes of any solution. */
  readonly par: number;
  /** The fewest times any solution turns to a different box, the first included. */
  readonly switches: number;
  /** LURD at par, with capitals for pushes. */
  readonly solution: string;
}

/** Plays the design's pushes on the printed board through the game's own rules, which also checks them. */
function solutionFor({ room, legs }: Design, rows: readonly string[]): string {
  const { board, start } = unwrap(levelFrom(rows));
  const { left, top } = boundsOf(room.floor);
  const cellOf = (spot: Spot) => cellAt(board, columnOf(spot) - left + 1, rowOf(spot) - top + 1);
  const pushes = legs.map(({ box, direction }) => ({ box: cellOf(box), direction: DIRECTIONS[direction] }));
  const solution = movesFor(board, start, pushes);
  const dead = deadSquares(board);
  if (solution === null || pushes.some(({ box }) => dead[box])) throw new Error("a generated level cannot be solved");
  return solution;
}

/** The same seed and shape always give the same level. `onProgress` hears a fraction that only rises. */
export function generate(
  seed: string,
  shape: Shape = {},
  onProgress?: (fraction: number) => void,
): Result<GeneratedLevel> {
  const checkedSeed = checkSeed(seed);
  if (!checkedSeed.ok) return checkedSeed;
  const checkedShape = checkShape(shape);
  if (!checkedShape.ok) return checkedShape;
  const { difficulty, width, height, boxes, switches, effort } = checkedShape.value;
  const random = randomFrom(`${[difficulty, width, height, boxes, switches, effort].join()}:${checkedSeed.value}`);
  const plan = planFor(checkedShape.value, random);
  const design = designFor(checkedShape.value, plan, random, onProgress);
  if (!design)
    return failure("no level of that shape was found; ask for fewer --boxes or a larger --width and --height");
  const board = draw(design, plan.framed);
  return success({
    seed: checkedSeed.value,
    difficulty: difficultyOf(checkedShape.value),
    generator: GENERATOR,
    board,
    par: design.legs.length,
    switches: design.switches,
    solution: solutionFor(design, board),
  });
}
