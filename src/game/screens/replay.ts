import type { Direction } from "../../rules/direction.js";
import { allTheWay, type History, historyFrom, record, redo, undo } from "../../rules/history.js";
import { move } from "../../rules/move.js";
import { isSolved } from "../../rules/position.js";
import { boardPicture } from "../drawing/board-picture.js";
import { block, gap, heading, keyLine, message, type Page } from "../drawing/page.js";
import { meter, span } from "../drawing/text.js";
import { THEMES } from "../drawing/themes.js";
import type { Command } from "../keys.js";
import type { Screening } from "../messages.js";
import { type Model, type ScreenOf, show, stay, type Update } from "../model.js";
import { changeInWords } from "../play/narration.js";

type Replay = ScreenOf<"replay">;

const MOVES_A_SECOND = [2, 4, 8, 16, 32, 64];

function running(model: Model, replay: Replay): Update {
  if (replay.paused || !replay.history.undone) return show(model, replay);
  return show(model, replay, { type: "timer", ms: 1000 / MOVES_A_SECOND[replay.speed] });
}

export function startReplay(model: Model, screening: Screening): Update {
  const { board, start } = screening.level;
  let history = historyFrom(start);
  for (const letter of screening.lurd) {
    history = record(history, "moves", move(board, history.now.position, letter.toLowerCase() as Direction), letter);
  }
  return running(model, { kind: "replay", screening, history: allTheWay(history, undo), paused: false, speed: 2 });
}

export const replayTick = (model: Model, replay: Replay): Update =>
  replay.paused ? stay(model) : running(model, { ...replay, history: redo(replay.history) });

export function replayCommand(model: Model, replay: Replay, command: Command): Update {
  const { history, speed } = replay;
  const stopAt = (reached: History) => show(model, { ...replay, history: reached, paused: true });
  switch (command) {
    case "confirm":
      if (history.undone) return running(model, { ...replay, paused: !replay.paused });
      return running(model, { ...replay, history: allTheWay(history, undo), paused: false });
    case "l":
    case "undo":
      return stopAt(undo(history));
    case "r":
    case "redo":
      return stopAt(redo(history));
    case "first":
    case "restart":
      return stopAt(allTheWay(history, undo));
    case "last":
      return stopAt(allTheWay(history, redo));
    case "faster":
    case "u":
      return running(model, { ...replay, speed: Math.min(MOVES_A_SECOND.length - 1, speed + 1) });
    case "slower":
    case "d":
      return running(model, { ...replay, speed: Math.max(0, speed - 1) });
    case "back":
      return model.play ? show(model, { kind: "play" }) : stay(model, { type: "quit" });
    default:
      return stay(model);
  }
}

function ending({ screening, history }: Replay): string {
  if (screening.problem) return `Stopped: ${screening.problem}.`;
  return isSolved(history.now.position) ? "Solved." : "The moves end here, short of a win.";
}

export function replayPage({ settings, size, play }: Model, replay: Replay): Page {
  const { screening, history, paused, speed } = replay;
  const { board } = screening.level;
  const { position, previous, lurd } = history.now;
  const total = screening.lurd.length;
  const pace = paused ? "  paused" : `  ${MOVES_A_SECOND[speed]} moves a second`;
  const state = history.undone
    ? block("message", [...meter(position.moves / total, Math.min(20, size.columns >> 1)), span(pace, "dim")])
    : message(ending(replay), size.columns, "bold");
  const toggle = history.undone ? (paused ? "play" : "pause") : "again";
  const leave = play ? (["Esc", "back"] as const) : (["q", "quit"] as const);
  const step = previous ? changeInWords(board, previous.position, position, lurd) : "At the start.";
  return {
    above: [
      heading(screening.title, "replay"),
      block("status", [span(`Moves ${position.moves}/${total}   `), span(`Pushes ${position.pushes}`)]),
      gap(),
    ],
    picture: boardPicture(board, position, THEMES[settings.theme]),
    below: [
      gap(),
      state,
      keyLine([["Space", toggle], ["←→", "step"], ["+-", "speed"], ["Home End", "jump"], leave], size.columns),
    ],
    spoken: history.undone ? step : `${step} ${ending(replay)}`,
  };
}
