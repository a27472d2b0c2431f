import { choice, gap, heading, keyLine, type Page, scrolling } from "../drawing/page.js";
import { span } from "../drawing/text.js";
import { type Command, scrolled } from "../keys.js";
import type { PackSummary } from "../messages.js";
import { go, type Model, type ScreenOf, show, type Update } from "../model.js";

export function packsCommand(model: Model, screen: ScreenOf<"packs">, command: Command): Update {
  const { packs, index } = screen;
  if (command === "back") return go(model, { kind: "menu" });
  if (command === "confirm") return go(model, { kind: "shelf", source: packs[index].name, index: null });
  return show(model, { ...screen, index: scrolled(index, command, packs.length, 1) });
}

const tally = ({ solved, levels }: PackSummary): string => `${solved} of ${levels} solved`;

export function packsPage({ size }: Model, { packs, index }: ScreenOf<"packs">): Page {
  const lines = packs.map((pack, at) => choice(at === index, pack.title.padEnd(12), [span(tally(pack), "dim")]));
  return {
    above: [heading("Packs", "for your own: sokoseed play FILE"), gap()],
    picture: scrolling(lines, index),
    below: [
      gap(),
      keyLine(
        [
          ["arrows", "choose"],
          ["Enter", "open"],
          ["Esc", "menu"],
          ["q", "quit"],
        ],
        size.columns,
        2,
      ),
    ],
    spoken: `${packs[index].title}: ${tally(packs[index])}.`,
  };
}
