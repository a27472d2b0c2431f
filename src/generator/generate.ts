import { deadSquares } from "../analysis/dead-squares.js";
import { movesFor } from "../analysis/walk.js";
import { cellAt } from "../rules/board.js";
import { DIRECTIONS } from "../rules/direction.js";
import { levelFrom } from "../rules/level.js";
import { failure, type Result, success, unwrap } from "../rules/result.js";
import { counted } from "../rules/wording.js";
import { designFor } from "./design.js";
import { draw } from "./draw.js";
import type { Design } from "./finish.js";
import { type Plan, planFor } from "./plan.js";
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

function contradictionIn(boxes: number, switches: number | undefined): string | undefined {
  if (switches === undefined) return undefined;
  if (boxes === 1 && switches > 2) return "a lone box takes only 1 switch; raise --boxes or lower --switches";
  if (boxes <= switches + 1) return undefined;
  return `every box has to move, so ${boxes} boxes take at least ${boxes} switches; lower --boxes or raise --switches`;
}

function refusalFor({ boxes, framed, columns, rows }: Plan, switches: number | undefined): string {
  const depth = switches === undefined ? "" : ` and ${counted(switches, "switch")}`;
  const size = framed ? ` in ${columns + 2} × ${rows + 2}` : "";
  const remedies = [
    ...(switches === undefined ? [] : ["fewer --switches"]),
    ...(framed ? ["a larger --width or --height"] : []),
    switches === undefined ? "fewer --boxes" : "another number of --boxes",
  ];
  return `found no level with ${counted(boxes, "box")}${depth}${size}; try ${remedies.join(", or ")}`;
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
  const contradiction = contradictionIn(plan.boxes, switches);
  if (contradiction) return failure(contradiction);
  const design = designFor(plan, random, onProgress);
  if (!design) return failure(refusalFor(plan, switches));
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
