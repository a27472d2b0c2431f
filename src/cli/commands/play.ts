import { challengePuzzle, collectionPuzzle, keepOpen, shelfOf } from "../session/collections.js";
import { opening } from "../session/destinations.js";
import { launch, type PlayFlags } from "../session/launch.js";
import { entryAt, readSource } from "../sources.js";

export async function play(words: string[], flags: PlayFlags & { level?: number }): Promise<void> {
  const source = await readSource(words);
  if (!source.challenge) keepOpen(source);
  await launch(flags, {
    inputIsTaken: words[0] === "-",
    async first(means) {
      const { saves, today, make } = means;
      const number = flags.level ?? shelfOf(source, saves).firstUnsolved + 1;
      entryAt(source, number);
      return opening(
        source.challenge ? await challengePuzzle(source.challenge, today, make) : collectionPuzzle(source, number - 1),
        means,
      );
    },
  });
}
