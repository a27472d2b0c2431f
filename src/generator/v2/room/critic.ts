import { doublings } from "../../v1/critic.js";
import { type Graph, loadGraph, nodeAt } from "../../v1/graph.js";
import type { Parent } from "../../v1/mutate.js";
import { bitCount, fingerprintOf, type Room, spotsOf } from "../../v1/room.js";
import { boxSpotsOf, startAt } from "../../v1/start.js";
import { boxesOf, depthOf, layerTotals, positionCount, regionOf, searchSwitches } from "../../v1/tablebase.js";
import { boxDisorder, goalDisorder } from "./arrangement.js";
import type { Brief } from "./brief.js";
import { ORDERLY } from "./figure.js";
import type { Finalists } from "./finalists.js";
import { seemsToHave } from "./ideas.js";
import { isMirrored, type Motif, twinOf } from "./motif.js";
import { wallBlemish } from "./walls.js";

/** A room that has been searched and scored. Scores are in switches. */
export interface ScoredRoom extends Parent {
  readonly score: number;
  readonly blemish: number;
  readonly positions: number;
  /** For each depth, the most positions that a child may have found by then. */
  readonly pace: readonly number[];
}

/** Undefined for a room that was judged before, is too ugly or too big to search, or scores below `bar`. */
export type RoomCritic = (
  room: Room | undefined,
  parent: ScoredRoom | undefined,
  bar: number,
) => ScoredRoom | undefined;

/** In positions searched, as all work is. */
const COST = { change: 20, graph: 40, start: 3, idea: 100 };
const MOST_FRAMED_NODES = 29;
/** A child that finds positions this much faster than its parent has opened a short cut, and is given up. */
const PACE = 3.3;
const MOST_STARTS = 1500;
/** Rooms with fewer positions are deeper and quicker to search. This is the charge for twice as many, with all boxes in. */
const FINAL_BULK = { delivery: 0.5, emblem: 0.2, mirror: 0.2 };

/** What a start is charged for a box on a goal, for each one too many, for missing the motif, and for where the player is. */
const CHARGE = { onGoal: 1, surplus: 3, offMotif: 1, offMirror: 8, wedged: 1, offAxis: 4 };
/** A player with fewer nodes than this to walk on looks wedged in, as if left there by playing backward. */
const ELBOW_ROOM = 4;

/** The nodes on a mirror's axis, where the player belongs. There are none in a delivery. */
function axisOf({ floor }: Room, motif: Motif): number {
  const spots = isMirrored(motif) ? spotsOf(floor) : [];
  return spots.reduce((axis, spot) => (twinOf(spot, motif) === spot ? axis | (1 << nodeAt[spot]) : axis), 0);
}

/**
 * Weighs the last search's starts, deepest first, for as long as one could be worth more than `least`. The promise
 * is the best worth of any, even one that breaks a rule, since a later change may mend it. The opening breaks none.
 */
function weighStarts(room: Room, graph: Graph, least: number, brief: Brief) {
  const { plan, motif, lenient } = brief;
  const missing = Math.max(0, plan.fewestBoxes - room.goals.length);
  // Order matters less while there are boxes still to add, since each of them changes the figure.
  const order = missing > 0 && motif.arrangement === "delivery" ? 0 : plan.order / (1 + missing);
  const wantsOnGoal = brief.idea === "eviction" || motif.starred;
  // Among many boxes and no symmetry, one on a goal looks left there by chance.
  const onGoalCharge = CHARGE.onGoal * (isMirrored(motif) ? 1 : plan.boxes / 2);
  const axis = axisOf(room, motif);
  let promise = least;
  let lead = 0;
  let opening: { position: number; depth: number; worth: number } | undefined;
  let position = positionCount();
  for (const last = Math.max(position - MOST_STARTS, 0); position > last; position--) {
    const depth = depthOf(position);
    const toBeat = missing === 0 && depth >= plan.least ? (opening?.worth ?? promise - 3) : promise;
    if (depth === 0 || Math.min(depth, plan.aim) <= toBeat) break;
    const onGoals = bitCount(boxesOf(position) & graph.goals);
    const surplus = Math.max(0, onGoals - plan.mostOnGoals);
    const region = regionOf(position);
    const wedged = axis === 0 && bitCount(region) < ELBOW_ROOM;
    const hope =
      Math.min(depth, plan.aim) -
      (wedged ? CHARGE.wedged : 0) -
      (axis !== 0 && (region & axis) === 0 ? CHARGE.offAxis : 0) -
      (onGoals > 0 === wantsOnGoal ? 0 : onGoalCharge) -
      CHARGE.surplus * surplus;
    if (hope <= (surplus > 0 ? promise : toBeat)) continue;
    const disorder = boxDisorder(boxSpotsOf(position), room.goals, motif);
    const offMotif = disorder > ORDERLY && !lenient;
    const worth =
      hope -
      order * disorder -
      (offMotif && missing === 0 ? (isMirrored(motif) ? CHARGE.offMirror : CHARGE.offMotif) : 0);
    if (worth > promise) lead = position;
    promise = Math.max(promise, worth);
    if (missing === 0 && depth >= plan.least && surplus === 0 && !offMotif && worth > toBeat)
      opening = { position, depth, worth };
  }
  return { promise, lead, opening, weighed: positionCount() - position };
}

export function criticFor(brief: Brief, finalists: Finalists): RoomCritic {
  const { plan, motif, meter } = brief;
  const judged = new Int32Array(1 << 16);
  // A charge may call a progress listener, which may run searches of its own. So work waits here while one is read.
  let owed = 0;
  return (room, parent, bar) => {
    meter.charge(owed + COST.change);
    owed = 0;
    if (!room) return undefined;
    const fingerprint = fingerprintOf(room);
    if (judged[fingerprint >>> 16] === fingerprint) return undefined;
    judged[fingerprint >>> 16] = fingerprint;
    const boxes = room.goals.length;
    const sibling = parent?.room.goals.length === boxes ? parent : undefined;
    const blemish = plan.order * goalDisorder(room.goals, motif) + plan.neatness * wallBlemish(room.floor, motif);
    if (blemish === Infinity || (sibling && blemish > sibling.blemish + boxes * 0.5)) return undefined;
    const looks = (blemish * boxes) / plan.boxes;

    meter.charge(COST.graph);
    const graph = loadGraph(room);
    if (!graph || (plan.framed && graph.nodes > MOST_FRAMED_NODES)) return undefined;
    const allowed = parent ? (sibling ? 3 : 6 * (boxes - parent.room.goals.length)) * parent.positions + 500 : 5000;
    if (!searchSwitches(graph, Math.min(allowed, plan.mostPositions), plan.deepest, sibling?.pace)) return undefined;

    const positions = positionCount();
    const charges =
      looks + (boxes === plan.boxes ? FINAL_BULK[motif.arrangement] : plan.earlyBulk) * doublings(positions + 100);
    const { promise, lead, opening, weighed } = weighStarts(room, graph, bar + charges, brief);
    owed += COST.start * weighed;
    if (promise <= bar + charges) return undefined;
    // Read before the finalists run searches of their own.
    const pace = layerTotals().map((total) => Math.floor(PACE * total) + 100);
    let score = promise - charges;
    if (boxes >= plan.fewestBoxes) {
      const start = opening && startAt(room, opening.position);
      owed += COST.idea;
      const hopeful = seemsToHave(brief.idea, {
        room,
        graph,
        start: opening?.position ?? lead,
        limit: plan.mostPositions,
      });
      if (!hopeful) score -= plan.insight / 2;
      if (opening && start)
        score -= finalists.consider({ room, start, switches: opening.depth, merit: opening.worth - blemish, hopeful });
    }
    return score < bar ? undefined : { room, spots: spotsOf(room.floor), score, blemish, positions, pace };
  };
}
