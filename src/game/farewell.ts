import { oracleAtOnce } from "../analysis/oracle.js";
import type { Model } from "./model.js";
import { type Outcome, withShare } from "./play/outcome.js";

/** Only a level won and left in its first moments is still without its share text. */
const shareOf = (outcome: Outcome): readonly string[] =>
  outcome.share ?? withShare(outcome, oracleAtOnce(outcome.puzzle.level.board)).share ?? [];

/** What is printed under the last frame, whole and unwrapped, so that it can be selected. */
export function farewell({ outcome, epilogue }: Model): string[] {
  const paragraphs = [
    outcome?.challenge ? ["Challenge a friend:", outcome.challenge] : [],
    outcome ? shareOf(outcome) : [],
    epilogue,
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : []));
}
