import { writeFileSync } from 'node:fs';
import { seededRandom } from '../src/engine/random.ts';
import { resolveChoices } from '../src/session/choices.ts';
import { Lobby } from '../src/session/lobby.ts';
import { localAdviser } from '../src/session/local-adviser.ts';
import { DataFolder } from '../src/store/data-folder.ts';
import { storedDealt } from '../src/store/dealt.ts';
import { SavedGames } from '../src/store/saved-games.ts';
import { rememberSettings } from '../src/store/settings.ts';

export function writeWordList(path: string, count: number): string {
  const random = seededRandom('bench');
  const word = (): string => String.fromCharCode(...Array.from({ length: 4 + random(9) }, () => 97 + random(26)));
  writeFileSync(path, Array.from({ length: count }, word).join('\n'));
  return path;
}

/** Plays whole games into a data folder, as a long-time player would have left it. */
export function playHistory(home: string, games: number): void {
  const folder = new DataFolder(home, { save: true });
  const lobby = new Lobby(folder, resolveChoices({ seed: 'bench' }, {}, 'en'), localAdviser);
  for (let game = 0; game < games; game++) {
    const session = lobby.hangman();
    for (const text of session.letters.language.frequency) if (!session.isOver) session.guess({ type: 'letter', text });
  }
  rememberSettings(folder, { art: 'flower' });
  storedDealt(folder, 'en words').write(Array.from({ length: 1000 }, (_, i) => 1e9 + i));
  const stored = new SavedGames(folder).results().length;
  if (stored !== games) throw new Error(`${stored} of ${games} games were stored.`);
}
