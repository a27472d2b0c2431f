import { type Design, hasIdleBox } from "../../v1/finish.js";
import { spreadToFrame } from "../../v1/frame.js";
import { loadGraph } from "../../v1/graph.js";
import { paddingOf } from "../../v1/padding.js";
import { isNub, type Room, type Spot, STEPS } from "../../v1/room.js";
import { routeFrom } from "../../v1/route.js";
import { locate, type Start, startAt } from "../../v1/start.js";
import { searchPushes, searchSwitches } from "../../v1/tablebase.js";
import { hasCourtyard, tidied } from "../../v1/tidy.js";
import type { Brief } from "./brief.js";
import { isOnAxis } from "./figure.js";
import { isMirrored, twinOf } from "./motif.js";

/** Out of dead ends; then on the room's axis, on the boxes', and beside a box. On a goal it completes a mirror, and hides any other figure. */
function placePlayer({ floor, goals }: Room, { boxes, region }: Start, { motif, random }: Brief): Spot {
  const flawsOf = (spot: Spot) =>
    (isNub(floor, spot) ? 16 : 0) +
    (isMirrored(motif) && twinOf(spot, motif) !== spot ? 8 : 0) +
    (goals.includes(spot) ? (isMirrored(motif) ? -2 : 0.5) : 0) +
    (isOnAxis(spot, boxes) ? 0 : 2) +
    (STEPS.some((step) => boxes.includes(spot + step)) ? 0 : 0.7) +
    2 * random.fraction();
  const flaws = region.map(flawsOf);
  return region[flaws.indexOf(Math.min(...flaws))];
}

/** Gives a start its player and a solution at par. */
export function designOf(room: Room, boxesAndRegion: Start, switches: number, brief: Brief): Design | undefined {
  const graph = loadGraph(room);
  if (!graph || !searchPushes(graph, brief.plan.mostPositions)) return undefined;
  const position = locate(room, graph, boxesAndRegion);
  // The walls may have changed since the region was listed.
  const start = startAt(room, position);
  const player = placePlayer(room, start, brief);
  const legs = routeFrom(graph, position, player);
  return { room, start, player, switches, legs, padding: paddingOf(legs, start.boxes.length) };
}

/** Whether some box is apart from the puzzle: without it and whichever goal, the level loses only that box's switch. */
function hasFreeBox({ room, start, switches }: Design, limit: number): boolean {
  if (switches <= start.boxes.length) return false;
  let free = start.boxes;
  for (const goal of room.goals) {
    const smaller = { floor: room.floor, goals: room.goals.filter((other) => other !== goal) };
    const graph = loadGraph(smaller);
    if (!graph || !searchSwitches(graph, limit, switches - 2)) continue;
    free = free.filter(
      (box) => locate(smaller, graph, { ...start, boxes: start.boxes.filter((other) => other !== box) }) === 0,
    );
    if (free.length === 0) return false;
  }
  return true;
}

export const needsEveryBox = (design: Design, limit: number): boolean =>
  !hasIdleBox(design.room, design.start, limit) && !hasFreeBox(design, limit);

/** Walls up dead ends and fills the frame. Undefined if that spoils the level. */
export function completed(design: Design, brief: Brief): Design | undefined {
  const { plan, motif } = brief;
  // Told that a room is symmetric, generator 1 leaves it its turning bays.
  const tidy = tidied(design, { ...motif, symmetry: "mirror" }, plan);
  const room = plan.framed ? spreadToFrame(tidy, design, { ...brief, style: motif }) : tidy;
  if (!room || (!plan.framed && hasCourtyard(room.floor))) return undefined;
  if (room === design.room) return design;
  if (isMirrored(motif)) return undefined;
  const final = designOf(room, design.start, design.switches, brief);
  if (!final || (final.padding > 0 && !plan.framed)) return undefined;
  return needsEveryBox(final, plan.mostPositions) ? final : undefined;
}
