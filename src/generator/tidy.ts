import { type Area, has, partAround, type Room, type Spot, STEPS, sizeOf, spotsOf, without } from "./room.js";
import { measure, type Start } from "./start.js";

export const isNub = (floor: Area, spot: Spot): boolean => STEPS.filter((step) => has(floor, spot + step)).length === 1;

/** The floor as it would be with each dead end walled up: a lone cell, or all that lies behind one. */
function withoutEachDeadEnd({ floor, goals }: Room, { boxes }: Start): Area[] {
  const needed = [...goals, ...boxes];
  const size = sizeOf(floor);
  return spotsOf(floor).flatMap((spot) => {
    if (needed.includes(spot)) return [];
    const rest = partAround(without(floor, [spot]), goals[0]);
    const isDeadEnd = sizeOf(rest) < size - 1 || isNub(floor, spot);
    return isDeadEnd && needed.every((kept) => has(rest, kept)) ? [rest] : [];
  });
}

/** Whether the start has this par and these switches in a changed room. */
export const playsAlike = (room: Room, start: Start, par: number, switches: number, limit: number): boolean =>
  measure(room, start, "pushes", limit) === par && measure(room, start, "switches", limit) === switches;

/** Walls up every dead end that neither par nor switches depend on. */
export function tidied(room: Room, start: Start, par: number, switches: number, limit: number): Room {
  const { goals } = room;
  const floor = withoutEachDeadEnd(room, start).find((floor) =>
    playsAlike({ floor, goals }, start, par, switches, limit),
  );
  return floor ? tidied({ floor, goals }, start, par, switches, limit) : room;
}

/** Whether some box that starts on a goal could stay there for good. */
export function hasIdleBox({ floor, goals }: Room, { boxes, region }: Start, limit: number): boolean {
  return boxes.some((idle) => {
    if (!goals.includes(idle)) return false;
    const room = { floor: without(floor, [idle]), goals: goals.filter((goal) => goal !== idle) };
    return measure(room, { boxes: boxes.filter((box) => box !== idle), region }, "pushes", limit) !== undefined;
  });
}
