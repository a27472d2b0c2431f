import { oracleFor } from "../analysis/oracle.js";
import { buildTablebase } from "../analysis/tablebase.js";
import type { Model } from "./model.js";
import { type Outcome, withShare } from "./play/outcome.js";

function shareOf(outcome: Outcome): readonly string[] {
  if (outcome.share) return outcome.share;
  // Only a generated level won and left in its first moments gets here, and its tablebase is small.
  const { board } = outcome.puzzle.level;
  const tablebase = buildTablebase(board);
  return withShare(outcome, tablebase && oracleFor(board, tablebase)).share ?? [];
}

/** What is printed under the last frame, whole and unwrapped, so that it can be selected. */
export function farewell({ outcome, epilogue }: Model): string[] {
  const paragraphs = [
    outcome?.challenge ? ["Challenge a friend:", outcome.challenge] : [],
    outcome ? shareOf(outcome) : [],
    epilogue,
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}
