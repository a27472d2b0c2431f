import type { Critic, Draft } from "./critic.js";
import type { Meter } from "./meter.js";
import { mutate } from "./mutate.js";
import type { Plan } from "./plan.js";
import type { Random } from "./random.js";
import { sketch, withGoal } from "./sketch.js";
import type { Style } from "./style.js";

interface Line {
  current: Draft;
  best: Draft;
}

function bestOf(tries: number, attempt: () => Draft | undefined): Line[] {
  let best: Draft | undefined;
  for (let tried = 0; tried < (best ? tries : 4 * tries); tried++) {
    const draft = attempt();
    if (draft && (!best || draft.score > best.score)) best = draft;
  }
  return best ? [{ current: best, best }] : [];
}

export function evolve(plan: Plan, style: Style, critic: Critic, meter: Meter, budget: number, random: Random): void {
  const first = Math.min(plan.boxes, plan.boxes === 4 ? 3 : 3);
  let width = 1;
  while (width * width * 14000 < budget) width++;
  let lines = Array.from({ length: width }, () => bestOf(4, () => critic.judge(sketch(style, first, random)))).flat();
  const stages = plan.boxes - first + 1;
  let total = 0;
  for (let stage = 0; stage < stages; stage++) total = total * 2.2 + 1;
  let share = 1;
  let until = meter.spent();
  const cull = 0.85;
  let keep = width;
  for (let stage = 0; stage < stages; stage++, share *= 2.2) {
    if (stage > 0)
      lines = lines.flatMap(({ best }) =>
        bestOf(10, () => critic.judge(withGoal(best.room, style, random), best, true)),
      );
    for (let part = 0; part < 4; part++) {
      until += (budget * share) / total / 4;
      const slice = (until - meter.spent()) / lines.length;
      for (const line of lines) {
        for (const stop = meter.spent() + slice; meter.spent() < stop; ) {
          if (meter.spent() > critic.deadline) return;
          const child = critic.judge(mutate(line.current.room, style, random), line.current);
          if (!child || child.score < line.current.score - 3 * 0.5 * random.fraction() * random.fraction()) continue;
          line.current = child;
          if (child.score > line.best.score) line.best = child;
        }
      }
      keep *= cull;
      lines.sort((a, b) => b.best.score - a.best.score);
      lines = lines.slice(0, Math.max(1, Math.round(keep)));
    }
  }
}
