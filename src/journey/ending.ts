import { counted, grouped } from "../rules/wording.js";
import { herbsSpent, monstersOn, progressOf } from "./progress.js";
import type { Journey, Win } from "./state.js";

function markOf(journey: Journey, monster: string): string {
  const win = journey.wins.get(monster);
  if (!win) return "⬜";
  if (win.help > 0 || journey.pops.get(monster)) return "💡";
  return win.pushes <= win.par ? "🟩" : "🟨";
}

/** The lines to share: a mark for each monster, map by map, and nothing of any board. */
export function endingText(journey: Journey): string[] {
  const { beaten, total } = progressOf(journey);
  const sum = (field: keyof Win): number => [...journey.wins.values()].reduce((all, win) => all + win[field], 0);
  const bars = [...journey.world.regions.values()].flatMap(({ id, name }) => {
    const marks = monstersOn(journey, id).map((monster) => markOf(journey, monster.id));
    return marks.length > 0 ? `${marks.join("")} ${name}` : [];
  });
  return [
    `Sokoseed Journey · ${beaten} of ${counted(total, "monster")}`,
    ...bars,
    `${counted(sum("pushes"), "push")} (par ${grouped(sum("par"))}) · ${counted(herbsSpent(journey), "herb")} used`,
  ];
}
