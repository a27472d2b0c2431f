import { positionOf } from "../rules/attempt.js";
import { isDirection } from "../rules/direction.js";
import type { Block, Page } from "./drawing/page.js";
import { textOf } from "./drawing/text.js";
import { type Command, commandFor } from "./keys.js";
import type { Event } from "./messages.js";
import type { Model } from "./model.js";
import { boardInWords, playInWords, whereThingsAre } from "./play/narration.js";
import { mapInWords, stepInWords } from "./screens/journey-page.js";
import { pageOf } from "./view.js";

const said = (blocks: readonly Block[]): string[] => blocks.flatMap(({ lines }) => lines.map(textOf));

/** The lines of a list or a text; a board or a map is told in other ways. */
const listed = ({ picture }: Page): string[] =>
  picture?.width === 1 ? Array.from({ length: picture.height }, (_, row) => textOf(picture.cells(row, 0, 1))) : [];

function introduction(model: Model, page: Page): string[] {
  const { screen, play } = model;
  const lines = [...said(page.above), ...listed(page)];
  if (screen.kind === "play" && play) {
    const { board } = play.puzzle.level;
    lines.push(...whereThingsAre(board, positionOf(play.attempt)), "Press b for boxes and goals, m to read the board.");
  }
  if (screen.kind === "journey") lines.push("Press m for what is on this map and the way to it.");
  if (!page.spoken) return [...lines, ...said(page.below)];
  return [...lines, ...model.alerts, ...said(page.below.filter(({ rank }) => rank === "keys")), page.spoken];
}

function doings(before: Model, after: Model, page: Page, command: Command): string[] {
  const { screen, play, journey } = after;
  if (screen.kind === "play" && play && before.play) {
    const { board } = play.puzzle.level;
    if (command === "bag") return [...said(page.above), ...whereThingsAre(board, positionOf(play.attempt))];
    if (command === "mouse") return boardInWords(board, positionOf(play.attempt));
    return playInWords(before.play, play, command);
  }
  if (screen.kind !== "journey" || !journey || !before.journey) return [];
  if (command === "mouse") return mapInWords(journey);
  return isDirection(command) ? stepInWords(before.journey, journey, command) : [];
}

/** Line mode's view: what one event changed, in sentences. */
export function narrate(before: Model, after: Model, event: Event): string[] {
  if (event.type === "searching" || event.type === "loading") return [];
  const page = pageOf(after);
  const command = event.type === "key" ? commandFor(event.key) : "none";
  let lines: string[];
  if (before.screen.kind !== after.screen.kind || event.type === "arrived") lines = introduction(after, page);
  else {
    // An answer to a key is given again even if it is the same as the last.
    const forgetful = { ...before, notice: null, play: before.play && { ...before.play, reply: null } };
    const old = pageOf(command === "none" || command === "quit" ? before : forgetful);
    const parts = (of: Page) => [...(after.screen.kind === "journey" ? of.above : []), ...of.below];
    const known = new Set(said(parts(old)));
    const news = said(parts(page).filter(({ rank }) => rank !== "keys")).flatMap((line) => {
      if (known.has(line)) return [];
      // The verdict on a win grows once the win is recorded, and only the new part is news.
      const told = event.type === "recorded" ? [...known].find((start) => start && line.startsWith(start)) : "";
      return told ? line.slice(told.length).trimStart() : line;
    });
    const choice =
      page.spoken === old.spoken ? [after.notice === before.notice ? "" : (after.notice ?? "")] : [page.spoken ?? ""];
    const alerts = after.alerts.filter((alert) => !before.alerts.includes(alert));
    lines = page.spoken ? [...alerts, ...choice] : [...doings(before, after, page, command), ...news];
  }
  return lines.map((line) => line.trimEnd()).filter(Boolean);
}
