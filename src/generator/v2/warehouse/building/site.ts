import type { Random } from "../../../v1/random.js";
import type { Rectangle } from "../grid.js";
import type { Commission } from "../plan.js";
import { type GoalRoom, goalRoomIn } from "./goal-room.js";
import type { Manner } from "./manner.js";

/** All that is settled before the first chamber is dug. */
export interface Site {
  readonly commission: Commission;
  readonly manner: Manner;
  /** Where there may be floor. */
  readonly frame: Rectangle;
  readonly goalRoom: GoalRoom;
  readonly random: Random;
}

/** Places a goal room, unless the one that is drawn does not fit the board. */
export function siteFor(commission: Commission, manner: Manner, random: Random): Site | undefined {
  const frame = { left: 1, top: 1, right: commission.width - 2, bottom: commission.height - 2 };
  const goalRoom = goalRoomIn(frame, commission.boxes, manner, random);
  return goalRoom && { commission, manner, frame, goalRoom, random };
}
