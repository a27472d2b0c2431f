import { bestsOf } from "../../daily/wins.js";
import { parseLurd, replay as replayMoves } from "../../rules/lurd.js";
import { boardId, type Saves } from "../../storage/saves.js";
import { warn } from "../../terminal/output.js";
import { accepted, Refusal } from "../refusal.js";
import { collectionPuzzle } from "../session/collections.js";
import { launch, type PlayFlags } from "../session/launch.js";
import { entryAt, readSource, type Source } from "../sources.js";

/** The player's best, else the first solution that came with the level. */
function knownMoves(source: Source, number: number, saves: Saves): string | undefined {
  const { rows, recordings } = entryAt(source, number);
  const best = bestsOf(saves.winsOf(boardId(rows)).map((win) => win.solution));
  return source.challenge?.solution ?? best?.byPushes ?? recordings.find(({ text }) => parseLurd(text).ok)?.text;
}

export async function replay(words: string[], flags: PlayFlags & { level?: number; moves?: string }): Promise<void> {
  const source = await readSource(words);
  const number = flags.level ?? 1;
  const { level, title } = collectionPuzzle(source, number - 1);
  await launch(flags, {
    inputIsTaken: words[0] === "-",
    async first({ saves }, canPlay) {
      const text = flags.moves ?? knownMoves(source, number, saves);
      if (text === undefined)
        throw new Refusal(`level ${number} has no solution to replay; win it first, or give --moves`);
      const { lurd, problem } = replayMoves(level.board, level.start, accepted(parseLurd(text), "--moves").moves);
      if (problem) process.exitCode = 1;
      if (problem && !canPlay) warn(problem);
      return { kind: "replay", level, title, lurd, problem };
    },
  });
}
