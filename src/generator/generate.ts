import alea from "seedrandom/lib/alea.js";
import { movesFor, type Push } from "../analysis/walk.js";
import { levelFrom } from "../rules/level.js";
import { failure, type Result, success, unwrap } from "../rules/result.js";
import { checkSeed } from "./seed.js";
import { checkShape, type Difficulty, difficultyOf, GENERATOR, type Shape, TIERS, usualBoxes } from "./shape.js";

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

interface Node {
  boxes: number[];
  player: number;
  pushes: Push[];
}

/** The same seed and shape always give the same level. */
export function generate(
  text: string,
  asked: Shape = {},
  onProgress?: (fraction: number) => void,
): Result<GeneratedLevel> {
  const seed = checkSeed(text);
  if (!seed.ok) return seed;
  const shape = checkShape(asked);
  if (!shape.ok) return shape;
  const random = alea(JSON.stringify([seed.value, shape.value]));
  const difficulty = difficultyOf(asked);
  const sized = asked.width !== undefined || asked.height !== undefined;
  const { width = sized ? TIERS[difficulty].side : 7, height = sized ? TIERS[difficulty].side : 7 } = asked;
  const count = asked.boxes ?? usualBoxes(asked) ?? 5;
  const stride = width + 2;
  const steps = [
    ["l", -1],
    ["u", -stride],
    ["r", 1],
    ["d", stride],
  ] as const;
  for (let attempt = 0; attempt < 200; attempt++) {
    onProgress?.(attempt / 200);
    const floor = new Set<number>();
    for (let y = 2; y < height; y++) for (let x = 2; x < width; x++) if (random() < 0.85) floor.add(y * stride + x);
    const region = (from: number, boxes: number[]) => {
      const seen = new Set([from]);
      for (const at of seen)
        for (const [, s] of steps) if (floor.has(at + s) && !boxes.includes(at + s)) seen.add(at + s);
      return seen;
    };
    const cells = [...floor];
    if (cells.length < count + 3 || region(cells[0], []).size < cells.length) continue;
    const goals = Array.from({ length: count }, () => cells.splice(Math.floor(random() * cells.length), 1)[0]);
    const queue: Node[] = [];
    const known = new Set<string>();
    const add = (node: Node) => {
      const key = `${node.boxes.toSorted((a, b) => a - b)};${Math.min(...region(node.player, node.boxes))}`;
      if (known.size < known.add(key).size) queue.push(node);
    };
    for (const player of cells) add({ boxes: goals, player, pushes: [] });
    for (const { boxes, player, pushes } of queue) {
      if (queue.length > 3000) break;
      const open = region(player, boxes);
      for (const box of boxes) {
        for (const [direction, s] of steps) {
          if (!open.has(box - s) || !open.has(box - 2 * s)) continue;
          add({
            boxes: boxes.map((b) => (b === box ? b - s : b)),
            player: box - 2 * s,
            pushes: [{ box: box - s, direction }, ...pushes],
          });
        }
      }
    }
    const { boxes, player, pushes } = queue[queue.length - 1];
    if (pushes.length < 3) continue;
    const glyph = (cell: number) =>
      floor.has(cell) ? " .$*@+"[+goals.includes(cell) + (boxes.includes(cell) ? 2 : cell === player ? 4 : 0)] : "#";
    const board = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => glyph((y + 1) * stride + x + 1)).join(""),
    );
    const level = unwrap(levelFrom(board));
    const solution = movesFor(level.board, level.start, pushes) ?? "";
    const switches = pushes.filter(
      (push, i) => i === 0 || push.box !== pushes[i - 1].box + level.board.steps[pushes[i - 1].direction],
    ).length;
    return success({
      seed: seed.value,
      difficulty,
      generator: GENERATOR,
      board,
      par: pushes.length,
      switches,
      solution,
    });
  }
  return failure("no level of that shape was found; ask for fewer --boxes or a larger --width and --height");
}
