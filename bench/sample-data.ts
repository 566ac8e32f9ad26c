import { writeFileSync } from 'node:fs';
import { lettersFor } from '../src/core/letters/letters.ts';
import { seededRandom } from '../src/core/random.ts';
import { FileStorage, flushNow } from '../src/node/file-storage.ts';
import { nodePlatform } from '../src/node/platform.ts';
import { createPlayer } from '../src/player/player.ts';
import { Profile } from '../src/player/profile.ts';
import { DataFolder } from '../src/player/store/data-folder.ts';
import { unfinishedIds } from '../src/player/store/game-log.ts';
import { storedDealt } from '../src/player/word-supply.ts';

export function writeWordList(path: string, count: number): string {
  const random = seededRandom('bench');
  const word = (): string => String.fromCharCode(...Array.from({ length: 4 + random(9) }, () => 97 + random(26)));
  writeFileSync(path, Array.from({ length: count }, word).join('\n'));
  return path;
}

/** Plays games into a data folder, as a long-time player would have left it. Unfinished ones get one guess. */
export function playHistory(home: string, games: number, { isFinished = true } = {}): void {
  const folder = new DataFolder(new FileStorage(home));
  const profile = new Profile({ home: folder, flags: { seed: 'bench' }, locale: 'en' });
  const player = createPlayer(nodePlatform, profile);
  const guesses = isFinished ? lettersFor({ lang: 'en' }).language.frequency : 'e';
  for (let game = 0; game < games; game++) {
    const match = player.games.start('hangman', undefined);
    for (const text of guesses) match?.send({ type: 'letter', text });
  }
  profile.choose({ art: 'flower' });
  storedDealt(folder, 'en words').write(Array.from({ length: 1000 }, (_, i) => 1e9 + i));
  flushNow();
  const stored = isFinished ? profile.results().length : [...unfinishedIds(folder)].length;
  if (stored !== games) throw new Error(`${stored} of ${games} games were stored.`);
}
