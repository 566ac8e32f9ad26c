import { resolveChoices } from '../src/session/choices.ts';
import { Lobby } from '../src/session/lobby.ts';
import { localAdviser } from '../src/session/local-adviser.ts';
import { DataFolder } from '../src/store/data-folder.ts';
import { readSettings } from '../src/store/settings.ts';
import { parsePlainText } from '../src/words/reader/plain-text.ts';
import { scratchFolder } from './scratch.ts';

export const listOf = (text) => ({ name: 'list', entries: parsePlainText(text).entries, skipped: 0 });

/** A run of the game, on a data folder of its own unless one is given. */
export function lobbyWith({ home = scratchFolder(), save = true, locale = 'en', words, phrases, ...flags } = {}) {
  const folder = new DataFolder(home, { save });
  const lists = { words: words && listOf(words), phrases: phrases && listOf(phrases) };
  return new Lobby(folder, resolveChoices({ ...flags, ...lists }, readSettings(folder), locale), localAdviser);
}

export function guessAll(session, ...guesses) {
  for (const typed of guesses) session.guess(session.read(typed).guess);
  return session;
}

/** Loses a game, and so learns its answer. */
export function lose(session) {
  while (!session.isOver) guessAll(session, 'zzqq');
  return session.view.answer;
}
