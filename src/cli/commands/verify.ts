import type { Level } from "../../rules/level.js";
import { parseLurd, replay } from "../../rules/lurd.js";
import { isSolved } from "../../rules/position.js";
import { counted } from "../../rules/wording.js";
import { print, printJson } from "../../terminal/output.js";
import { accepted, Refusal } from "../refusal.js";
import { entryAt, levelAt, levelNumbers, readSource } from "../sources.js";

interface Verdict {
  readonly solved: boolean;
  readonly moves: number;
  readonly pushes: number;
  readonly problem: string | null;
}

const unplayed = (problem: string): Verdict => ({ solved: false, moves: 0, pushes: 0, problem });

function judge({ board, start }: Level, text: string): Verdict {
  const parsed = parseLurd(text);
  if (!parsed.ok) return unplayed(parsed.problem);
  const { position, problem } = replay(board, start, parsed.value.moves);
  const { moves, pushes, astray } = position;
  const shortfall = astray > 0 ? `the moves end with ${counted(astray, "box")} off goal` : "no box was pushed";
  const solved = problem === null && isSolved(position);
  return { solved, moves, pushes, problem: solved ? null : (problem ?? shortfall) };
}

export async function verify(
  words: string[],
  flags: { level?: number; moves?: string; json?: boolean },
): Promise<void> {
  const source = await readSource(words);
  if (flags.moves !== undefined) accepted(parseLurd(flags.moves), "--moves");
  const given = flags.moves === undefined ? null : [{ title: "", text: flags.moves }];
  let checked = 0;
  for (const level of levelNumbers(source, flags.level ?? (given ? 1 : undefined))) {
    const entry = entryAt(source, level);
    for (const { title, text } of given ?? entry.recordings) {
      const verdict = entry.problem ? unplayed(entry.problem) : judge(levelAt(source, level), text);
      const { solved, moves, pushes, problem } = verdict;
      const words = solved
        ? `solved in ${counted(moves, "move")}, ${counted(pushes, "push")}`
        : `not solved: ${problem}`;
      await (flags.json
        ? printJson({ level, ...verdict, title: title || null })
        : print(`Level ${level}${title && ` (${title})`}: ${words}\n`));
      if (!solved) process.exitCode = 1;
      checked++;
    }
  }
  const what = flags.level ? `level ${flags.level}` : source.title;
  if (checked === 0) throw new Refusal(`${what} has no stored solution to verify; give one with --moves`);
}
