import { MemoryStorage, systemClock } from '../src/core/platform.ts';
import { readGuess } from '../src/games/hangman/rules/typed-guess.ts';
import { FileStorage } from '../src/node/file-storage.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { nodePlatform } from '../src/node/platform.ts';
import { createPlayer } from '../src/player/player.ts';
import { Profile } from '../src/player/profile.ts';
import { DataFolder } from '../src/player/store/data-folder.ts';
import { localAdviser } from '../src/solver/local-adviser.ts';
import { scratchFolder } from './scratch.ts';

export const inThreadAdviser = localAdviser(installedPacks);

/** Lines of answer, clue and category, with tabs between. */
export function listOf(text) {
  const rows = text.split('\n').map((line) => line.split('\t'));
  return {
    name: 'list',
    skipped: 0,
    entries: rows.map(([answer, clue = '', category = '']) => ({ answer, clue, category })),
  };
}

export function folderAt(home, save = true) {
  const storage = new FileStorage(home);
  return new DataFolder(save ? storage : new MemoryStorage(storage));
}

/** A run of the game, on a data folder of its own unless one is given. Other options are settings. */
export function playerWith(options = {}) {
  const { home = scratchFolder(), save = true, locale = 'en', name, words, phrases, ...rest } = options;
  const { clock = systemClock, today = nodePlatform.today, adviser = inThreadAdviser, ...flags } = rest;
  const profile = new Profile({ home: folderAt(home, save), name, flags, locale });
  const own = { words: words && listOf(words), phrases: phrases && listOf(phrases) };
  return createPlayer({ ...nodePlatform, adviser, clock, today }, profile, own);
}

export const viewOf = (match) => match.snapshot().view;

export function resumed(player) {
  const saved = player.saves.latestUnfinished();
  return saved && player.games.resume(saved);
}

export function guessAll(match, ...guesses) {
  for (const typed of guesses) match.send(readGuess(typed, viewOf(match)).guess);
  return match;
}

/** Loses a game, and so learns its answer. */
export function lose(match) {
  while (!match.snapshot().isOver) guessAll(match, 'zzqq');
  return viewOf(match).answer;
}

/** Listens, so that the bots play, until the match is as wanted. */
export function runUntil(match, isDone = ({ isOver }) => isOver) {
  return new Promise((resolve) => {
    const stop = match.subscribe(() => {
      if (!isDone(match.snapshot())) return;
      stop();
      resolve(match);
    });
  });
}
