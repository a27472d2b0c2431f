import { mapLegend } from "../drawing/scenery.js";
import { type Line, span, widthOf, wrap } from "../drawing/text.js";
import { legend, THEMES } from "../drawing/themes.js";
import type { Model } from "../model.js";

const KEY_COLUMNS = 15;

function keyTable({ settings, lineMode, journey }: Model): [keys: string, does: string][] {
  const forThisMode: [string, string][] = lineMode
    ? [
        ["b", "say where you, the boxes and the goals are"],
        ["m", "read out the board row by row, or the journey's map"],
      ]
    : [
        ["click", "walk there; a box and then a cell pushes it there"],
        ["right click", "undo"],
        ["c  f", "after a win, copy the result or the challenge code"],
        ["t", `change theme (now ${settings.theme})`],
        ["m", `turn the mouse ${settings.mouse ? "off, to select text" : "on"}`],
      ];
  return [
    ["arrows", "move; so do w a s d and h j k l"],
    ["u z Backspace", "undo"],
    ["y", "redo; Home and End go all the way"],
    ["r", "restart; one undo takes it back"],
    ["i Tab", "hint; press again to play it"],
    ["x", `pop a box off a wall; ${journey ? "costs a herb" : "the win then gives no record"}`],
    ["v", "after a win, review each push"],
    journey ? ["Enter  b", "on the map, go on talking or open the bag"] : ["n  p", "next or previous level"],
    ...forThisMode,
    ["o", `change coach: off, obvious or full (now ${settings.coach})`],
    ["Esc  q", "go back, or quit; the game is saved as you play"],
  ];
}

/** Fills each line with as many items as fit. */
function flowed(items: readonly Line[], columns: number): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const joined = [...(lines.at(-1) ?? []), span("   "), ...item];
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

export function helpLines(model: Model): Line[] {
  const { columns } = model.size;
  const { theme } = model.settings;
  const table = keyTable(model).flatMap(([keys, does]) =>
    wrap(does, columns - KEY_COLUMNS).map((line, at) => [
      span((at === 0 ? keys : "").padEnd(KEY_COLUMNS), "bold"),
      ...line,
    ]),
  );
  return [
    ...wrap("Push every box onto a goal. You push one box at a time, and cannot pull.", columns),
    ...wrap("Par is the fewest pushes that win; steps are free.", columns),
    ...(model.lineMode ? [] : flowed(legend(THEMES[theme]), columns)),
    ...(model.lineMode || !model.journey ? [] : flowed(mapLegend(theme), columns)),
    [],
    ...table,
  ];
}
