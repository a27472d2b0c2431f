import { Critic, type Find } from "./critic.js";
import { evolve } from "./evolve.js";
import { type Design, rehouse } from "./finish.js";
import { spreadToFrame } from "./frame.js";
import { meterFor } from "./meter.js";
import type { Plan } from "./plan.js";
import type { Random } from "./random.js";
import type { Shape } from "./shape.js";
import { styleFor } from "./style.js";
import { tidied } from "./tidy.js";

export function designFor(
  shape: Shape,
  plan: Plan,
  random: Random,
  onProgress?: (fraction: number) => void,
): Design | undefined {
  const meter = meterFor(plan.budget, onProgress);
  const custom = plan.framed || shape.boxes !== undefined;
  const mere = (custom && shape.switches === undefined) || plan.boxes === 1;
  let best: Find | undefined;
  for (let round = 0; meter.spent() < (custom ? 20e6 : 200e6) + plan.budget; round++) {
    const style = styleFor(plan, random);
    const lenient = plan.framed || (custom && round > 1);
    const least = mere ? 1 : shape.switches ? Math.max(plan.boxes, shape.switches - 1) : plan.enough;
    const critic = new Critic(plan, style, random, meter, plan.budget, least, lenient);
    evolve(plan, style, critic, meter, plan.budget, random);
    for (const find of critic.finds.toReversed()) {
      if (best && best.merit >= find.merit) break;
      const { room, start, legs, switches } = find.design;
      const tidy = tidied(room, start, legs.length, switches, plan.mostPositions);
      const final = plan.framed ? spreadToFrame({ ...find.design, room: tidy }, plan, style, meter, random) : tidy;
      if (!final) continue;
      const design = final === room ? find.design : rehouse(find.design, final, plan, random);
      if (design.padding > 0 && !lenient) continue;
      best = { ...find, design };
    }
    if (best && (best.depth >= plan.enough || round >= (mere ? 2 : 1))) break;
  }
  return best?.design;
}
