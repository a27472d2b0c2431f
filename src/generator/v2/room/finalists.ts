import type { Design } from "../../v1/finish.js";
import { isCommonplace } from "../../v1/looks.js";
import type { Room } from "../../v1/room.js";
import type { Start } from "../../v1/start.js";
import type { Brief } from "./brief.js";
import { designOf, needsEveryBox } from "./finish.js";
import { hasIdea } from "./ideas.js";
import { slackOf } from "./slack.js";

/** A start that might become the level. */
interface Opening {
  readonly room: Room;
  readonly start: Start;
  readonly switches: number;
  /** Its depth, less what its looks cost. */
  readonly merit: number;
  /** Whether it seems to have the idea. */
  readonly hopeful: boolean;
}

export interface Finalist {
  readonly design: Design;
  readonly merit: number;
}

/** The best levels of a round so far. Only a room that could top the list pays for being finished. */
export interface Finalists {
  /** The best first. */
  readonly entries: readonly Finalist[];
  /** Gives what to take off the room's score for faults that finishing shows up. */
  consider(opening: Opening): number;
  /** True once a level has all that the brief asks, and a little more work has gone into its looks. */
  isClosed(): boolean;
}

const FINISH_COST = 1000;
/** In switches. Nothing makes up for a depth that is not enough. */
const MERIT = { enough: 100, choice: 1 };
/** The share of a round that goes on the aim and the idea, where a level that lacks them would do. */
const PATIENCE = 0.1;
const BROKEN_RULE = 4;
/** Past this many switches a room gains them in larger steps, so the price of padding rises with its depth. */
const DEEP = 20;

export function finalistsFor(brief: Brief): Finalists {
  const { plan, motif, idea, meter } = brief;
  const entries: Finalist[] = [];
  const settlesAt = plan.aim === Infinity ? Infinity : meter.spent() + PATIENCE * brief.budget;
  let closesAt = Infinity;
  let toBeat = -Infinity;
  return {
    entries,
    consider({ room, start, switches, merit: worth, hopeful }) {
      const base = worth + (switches >= plan.enough ? MERIT.enough : 0);
      if (base + (hopeful ? plan.insight : 0) + MERIT.choice <= toBeat || isCommonplace(room.floor, motif)) return 0;
      meter.charge(FINISH_COST);
      const design = designOf(room, start, switches, brief);
      if (!design) return BROKEN_RULE;
      const padded = design.padding > 0 ? (2 + 1.5 * design.padding) * Math.max(1, switches / DEEP) : 0;
      if (padded > 0 && !plan.framed) return padded;
      const spare = slackOf(design, brief);
      const found = hopeful && hasIdea(idea, design, plan.mostPositions);
      const merit =
        base - padded - spare + (found ? plan.insight : 0) + (design.legs[0].choices > 1 ? MERIT.choice : 0);
      if (merit <= toBeat) return padded + spare;
      if (!needsEveryBox(design, plan.mostPositions)) return BROKEN_RULE;
      toBeat = merit;
      entries.unshift({ design, merit });
      if (found && switches >= plan.aim) closesAt = Math.min(closesAt, meter.spent() + plan.polish);
      if (switches >= plan.enough) closesAt = Math.min(closesAt, Math.max(meter.spent() + plan.polish, settlesAt));
      return padded + spare;
    },
    isClosed: () => meter.spent() > closesAt,
  };
}
