import { bestsOf, type Win } from "../../daily/wins.js";
import { nextSeed } from "../../generator/seed.js";
import { ACTIONS, type Action, popIn, positionOf } from "../../rules/attempt.js";
import { cellAt } from "../../rules/board.js";
import { isDirection } from "../../rules/direction.js";
import { type Command, commandFor } from "../keys.js";
import type { Finding, Input, Opening } from "../messages.js";
import { andThen, type Model, stay, tell, type Update } from "../model.js";
import { leavePuzzle, popsAffordable } from "../screens/journey.js";
import { startReplay } from "../screens/replay.js";
import { startReview } from "../screens/review.js";
import { admitLimits } from "./coach.js";
import { commit, keepTime } from "./commit.js";
import { hintAfterSearch, hintAfterStudy, pressHint } from "./hints.js";
import { outcomeOf, withShare } from "./outcome.js";
import { pasted } from "./paste.js";
import { acted, isWon, type Play, playFrom } from "./play.js";
import { clicked } from "./pointer.js";
import { toNeighbour, toParent } from "./travel.js";

const HISTORY_ACTIONS: Partial<Record<Command, Action>> = {
  undo: ACTIONS.undo,
  redo: ACTIONS.redo,
  first: ACTIONS.undoAll,
  last: ACTIONS.redoAll,
  restart: ACTIONS.restart,
};

/** These do nothing to a level. In line mode two of them ask where things are, which a hint must outlast. */
const IDLE_COMMANDS: readonly Command[] = ["bag", "mouse", "faster", "slower"];

export function startPlay(model: Model, opening: Opening): Update {
  const play = playFrom(opening, model.clock.today);
  const started = stay({ ...model, screen: { kind: "play" }, play }, { type: "study", level: play.puzzle.level });
  const coached = andThen(started, (opened) => commit(opened, play, true));
  return play.puzzle.origin.kind === "daily" ? andThen(coached, keepTime) : coached;
}

function popped(play: Play): Play {
  if (isWon(play)) return play;
  const result = popIn(play.attempt);
  if (!result.ok) return { ...play, reply: result.problem };
  // A journey tells of the herb instead.
  const reply = play.puzzle.origin.kind === "journey" ? null : "A win after a pop does not count; u takes it back.";
  return { ...acted(play, ACTIONS.pop), reply };
}

/** Any change of position, redo included, may bring in a pop that a journey's player has no herb for. */
const commitIfAffordable = (model: Model, before: Play, play: Play): Update =>
  positionOf(play.attempt).pops <= popsAffordable(model, before)
    ? commit(model, play)
    : commit(model, { ...before, reply: "A pop costs one herb, and you have none." });

function copy(model: Model, play: Play, what: "result" | "challenge"): Update {
  const outcome = isWon(play) && positionOf(play.attempt).pops === 0 ? model.outcome : null;
  if (!outcome) return tell(model, "Nothing to copy until you win without a pop.");
  if (model.lineMode) return tell(model, "Line mode cannot copy; select the text above.");
  const share = what === "result" ? outcome.share : [];
  if (!share) return tell(model, "The result is still being graded.");
  const text = share.join("\n") || outcome.challenge;
  if (!text) return tell(model, "This solution is too long for a challenge code.");
  const name = share.length > 0 ? "result" : "challenge";
  return tell(model, `Asked the terminal to copy the ${name}. If it will not paste, quit and select it.`, {
    type: "copy",
    text,
  });
}

function watchRival(model: Model, play: Play): Update {
  const { level, rival } = play.puzzle;
  if (!rival) return stay(model);
  const screening = { kind: "replay", level, title: "The sender's solution", lurd: rival, problem: null } as const;
  return andThen(commit(model, isWon(play) ? play : acted(play, ACTIONS.watch)), (next) =>
    startReplay(next, screening),
  );
}

function onCommand(model: Model, play: Play, command: Command): Update {
  const { origin } = play.puzzle;
  const action = isDirection(command) ? command : HISTORY_ACTIONS[command];
  if (action) return commitIfAffordable(model, play, acted(play, action));
  const leave = (by: (kept: Model) => Update) => andThen(keepTime(model), by);
  if (origin.kind === "journey") {
    if (command === "back" || (isWon(play) && (command === "confirm" || command === "next"))) return leave(leavePuzzle);
    if (command === "next" || command === "previous") return stay(model);
  }
  switch (command) {
    case "pop":
      return commitIfAffordable(model, play, popped(play));
    case "review":
      return startReview(model, play);
    case "copyResult":
      return copy(model, play, "result");
    case "copyChallenge":
      return copy(model, play, "challenge");
    case "watch":
      return watchRival(model, play);
    case "next":
    case "previous":
      return leave((kept) => toNeighbour(kept, origin, command === "next" ? 1 : -1));
    case "back":
      return leave((kept) => toParent(kept, origin));
    default:
      return stay(model);
  }
}

export function playInput(model: Model, play: Play, input: Input): Update {
  const calm: Play = { ...play, hint: null, chosen: null, reply: null };
  if (play.hint?.kind === "searching") return commit(model, { ...calm, reply: "Search cancelled." });
  if (input.type === "paste") return commit(model, isWon(play) ? calm : pasted(calm, input.text));
  if (input.type === "click") {
    if (!input.cell || isWon(play)) return commit(model, calm);
    const cell = cellAt(play.puzzle.level.board, input.cell.column, input.cell.row);
    return commit(model, clicked({ ...calm, chosen: play.chosen }, cell));
  }
  const command = input.type === "key" ? commandFor(input.key) : "undo";
  if (command === "hint") return commit(model, pressHint({ ...calm, hint: play.hint }));
  if (command === "back" && play.chosen) return commit(model, calm);
  // Keys that mean nothing here, such as a pipe's line breaks, leave a hint standing.
  if (command === "none" || (command === "confirm" && !isWon(play))) return stay(model);
  if (IDLE_COMMANDS.includes(command)) return stay({ ...model, play: { ...play, reply: null } });
  return onCommand({ ...model, play: calm }, calm, command);
}

export function playFinding(model: Model, play: Play, finding: Finding): Update {
  switch (finding.type) {
    case "studied": {
      const { oracle } = finding;
      const outcome = model.outcome?.puzzle === play.puzzle ? withShare(model.outcome, oracle) : model.outcome;
      return commit(
        { ...model, outcome },
        admitLimits(hintAfterStudy({ ...play, oracle, studying: false }), model.settings.coach),
      );
    }
    case "doomed":
      return commit(model, { ...play, doomed: [...play.doomed, finding.position] });
    case "searching": {
      const hint = { kind: "searching", positions: finding.positions, fraction: finding.fraction } as const;
      return play.hint?.kind === "searching" ? commit(model, { ...play, hint }) : stay(model);
    }
    case "searched":
      return commit(model, hintAfterSearch(play, finding.answer));
  }
}

export function playRecorded(model: Model, play: Play, win: Win, dailyWins: readonly Win[]): Update {
  const bests = bestsOf([...Object.values(play.bests ?? {}), win.solution]);
  const { origin } = play.puzzle;
  const recipes = origin.kind === "seed" ? [{ seed: nextSeed(origin.seed), shape: origin.shape }] : [];
  const recorded = { ...model, outcome: outcomeOf(play, win, dailyWins), play: { ...play, bests } };
  return recipes.length > 0 ? stay(recorded, { type: "prepare", recipes }) : stay(recorded);
}
