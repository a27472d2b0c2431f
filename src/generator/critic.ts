import { type Design, finish } from "./finish.js";
import { loadGraph } from "./graph.js";
import { blemishOf } from "./looks.js";
import type { Meter } from "./meter.js";
import type { Plan } from "./plan.js";
import type { Random } from "./random.js";
import { bitCount, fingerprintOf, type Room } from "./room.js";
import type { Style } from "./style.js";
import { boxesOf, depthOf, growthOf, positionCount, searchPushes, searchSwitches } from "./tablebase.js";

export interface Draft {
  readonly room: Room;
  readonly score: number;
  readonly blemish: number;
  readonly positions: number;
  readonly growth: Int32Array;
}

export interface Find {
  readonly design: Design;
  readonly depth: number;
  readonly merit: number;
}

/** A base-2 logarithm, straight between powers of two, in arithmetic that every engine rounds alike. */
function doublings(count: number): number {
  const whole = 31 - Math.clz32(count);
  return whole + count / (1 << whole) - 1;
}

export class Critic {
  readonly finds: Find[] = [];
  private readonly seen = new Int32Array(1 << 16);
  private merit = -Infinity;
  /** The work at which to stop. */
  deadline: number;
  private readonly settleAt: number;
  constructor(
    private plan: Plan,
    private style: Style,
    private random: Random,
    private meter: Meter,
    private budget: number,
    private least: number,
    private lenient: boolean,
  ) {
    this.deadline = meter.spent() + budget;
    this.settleAt = meter.spent() + budget * 0.5;
  }

  judge(room: Room | undefined, parent?: Draft, grown = false): Draft | undefined {
    const { plan, meter } = this;
    meter.charge(12);
    if (!room) return undefined;
    const fingerprint = fingerprintOf(room);
    if (this.seen[fingerprint >>> 16] === fingerprint) return undefined;
    const lw = 1.5 * Math.min(1, 0.4 + plan.aim / 30);
    const blemish = lw * blemishOf(room, this.style);
    if (parent && !grown && blemish > parent.blemish + 1.2 * lw) return undefined;
    this.seen[fingerprint >>> 16] = fingerprint;
    meter.charge(60);
    const graph = loadGraph(room);
    if (!graph || (plan.framed && graph.nodes > 29)) return undefined;
    const limit = Math.min(plan.mostPositions, parent ? (grown ? 6 : 3) * parent.positions + 500 : 5000);
    const fits =
      plan.boxes === 1
        ? searchPushes(graph, limit)
        : searchSwitches(graph, limit, Math.min(plan.aim, 999), grown ? undefined : parent?.growth);
    if (!fits) return undefined;
    const positions = positionCount();
    let promise = -99;
    let depth = 0;
    for (let at = positions; depthOf(at) > depth; at--) {
      const surplus = Math.max(0, bitCount(boxesOf(at) & graph.goals) - plan.mostOnGoals);
      if (depthOf(at) > plan.aim) continue;
      promise = Math.max(promise, depthOf(at) - 2 * surplus);
      if (surplus === 0) depth = depthOf(at);
    }
    const growth = growthOf();
    let score =
      promise - blemish - (0.5 + (1.6 - 0.5) * Math.min(1, (plan.aim * plan.aim) / 900)) * doublings(positions + 300);
    const merit = depth - blemish + (depth === plan.aim ? 10 : 0);
    const ripe = depth === plan.aim || (depth >= this.least && meter.spent() > this.settleAt);
    if (room.goals.length === plan.boxes && ripe && merit > this.merit) {
      const design = finish(room, graph, depth, plan, this.random);
      meter.charge(1000);
      const padding = design ? design.padding : 2;
      score -= 0.5 * padding;
      if (design && (padding === 0 || this.lenient) && merit - 0.5 * padding > this.merit) {
        this.merit = merit - 0.5 * padding;
        this.finds.push({ design, depth, merit: this.merit });
        if (depth === plan.aim) this.deadline = Math.min(this.deadline, meter.spent() + 0.1 * this.budget);
      }
    }
    return { room, score, blemish, positions, growth };
  }
}
