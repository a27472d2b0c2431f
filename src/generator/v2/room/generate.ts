import { DIRECTIONS } from "../../../rules/direction.js";
import { failure, type Result, success } from "../../../rules/result.js";
import type { RawLevel, Recipe } from "../../recipe.js";
import { designFor } from "../../v1/design.js";
import { draw } from "../../v1/draw.js";
import type { Design } from "../../v1/finish.js";
import { contradictionIn, refusalFor } from "../../v1/generate.js";
import { meterFor } from "../../v1/meter.js";
import { LONGEST_ROUND } from "../../v1/plan.js";
import { type Random, randomFrom } from "../../v1/random.js";
import { boundsOf, columnOf, type Room, rowOf } from "../../v1/room.js";
import { difficultyOf } from "../../v1/shape.js";
import { breed } from "./breed.js";
import type { Brief } from "./brief.js";
import { completed } from "./finish.js";
import { drawIdea, ideaOf, type RoomIdea } from "./ideas.js";
import { isMirrored, motifFor } from "./motif.js";
import { type RoomPlan, roomPlanFor } from "./plan.js";

/** The first rounds draw any motif, and the later ones a delivery, which is the likeliest to be deep enough. */
const FANCY_ROUNDS = 2;
/** After these, the boxes need not make a figure. */
const STRICT_ROUNDS = 3;
/** After these, enough is enough again. */
const HOPEFUL_ROUNDS = 3;
const MOST_ROUNDS = 8;
/** Where the tier is only an aim, the best level so far is taken after this many rounds. */
const CUSTOM_ROUNDS = 3;
/** By the number of boxes, from 2. Deep starts that are symmetric are rare, so such a round gets more work. */
const MIRROR_BUDGET = [2.5, 4, 16];

type OnProgress = ((fraction: number) => void) | undefined;

/**
 * A search that falls short keeps its rooms and asks less of them: a mirror becomes an emblem, which may
 * grow a wing, and an emblem becomes a delivery.
 */
function winnerOf(brief: Brief, stock?: readonly Room[]): Design | undefined {
  const { finalists, rooms } = breed(brief, stock);
  for (const { design } of finalists) {
    const winner = completed(design, brief);
    if (winner) return winner;
  }
  const { motif, plan } = brief;
  if (motif.arrangement === "delivery") return undefined;
  motif.arrangement = motif.arrangement === "mirror" ? "emblem" : "delivery";
  brief.budget = 0.7 * plan.budget;
  return winnerOf(brief, rooms);
}

/** Runs rounds until one gives a level that is deep enough, and gives the deepest. */
function withMotif(plan: RoomPlan, idea: RoomIdea, random: Random, onProgress: OnProgress): Design | undefined {
  const meter = meterFor(plan.budget, onProgress);
  let best: Design | undefined;
  for (let round = 1; round <= (plan.custom ? CUSTOM_ROUNDS : MOST_ROUNDS); round++) {
    const motif = motifFor(plan, round > (plan.boxes > 3 ? 1 : FANCY_ROUNDS), random);
    const lenient =
      motif.arrangement === "delivery" &&
      (round > STRICT_ROUNDS || plan.boxes > 4 || plan.custom || (plan.boxes === 4 && round > 1));
    const budget = plan.budget * (isMirrored(motif) ? MIRROR_BUDGET[plan.boxes - 2] : 1);
    const design = winnerOf({ plan, motif, idea, random, meter, budget, lenient });
    if (design && design.switches > (best?.switches ?? 0)) best = design;
    if (best && best.switches >= (round > 1 && round <= HOPEFUL_ROUNDS ? plan.hoped : plan.enough)) break;
  }
  return best;
}

/**
 * Generator 1's search makes what has no motif: a lone box, or a shape too cramped for one. It goes first where
 * there may be no level at all, so that a refusal is as quick as its own.
 */
function designRoom(plan: RoomPlan, idea: RoomIdea, random: Random, onProgress: OnProgress): Design | undefined {
  const plain = () =>
    designFor({ ...plan, budget: Math.min(plan.budget, LONGEST_ROUND), polish: 0 }, random, () => onProgress?.(0));
  if (plan.boxes === 1) return plain();
  if (!plan.doubtful) return withMotif(plan, idea, random, onProgress) ?? designFor(plan, random);
  const trial = plain();
  return trial && (withMotif(plan, idea, random, onProgress) ?? trial);
}

/** Generator 2's rooms, for a recipe that has been checked. */
export function draft({ seed, shape }: Recipe, onProgress?: (fraction: number) => void): Result<RawLevel> {
  const { difficulty, width, height, boxes, switches, effort } = shape;
  const random = randomFrom(`room,${[difficulty, width, height, boxes, switches, effort].join()}:${seed}`);
  const plan = roomPlanFor(shape, random);
  const contradiction = contradictionIn(plan.boxes, switches);
  if (contradiction) return failure(contradiction);
  const idea = drawIdea(plan, random);
  const design = designRoom(plan, idea, random, onProgress);
  if (!design) return failure(refusalFor(plan, switches));
  const { left, top } = boundsOf(design.room.floor);
  return success({
    style: "room",
    difficulty: difficultyOf(shape),
    board: draw(design, plan.framed),
    pushes: design.legs.map(({ box, direction }) => ({
      column: columnOf(box) - left + 1,
      row: rowOf(box) - top + 1,
      direction: DIRECTIONS[direction],
    })),
    switches: design.switches,
    exact: true,
    idea: ideaOf(design, idea, plan.mostPositions),
  });
}
