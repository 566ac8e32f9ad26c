import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { guessAll, playerWith } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

async function instantAfterResuming(home) {
  const player = playerWith({ home });
  await player.games.takeUp(player.saves.latestUnfinished());
  return player.profile.settings.instant;
}

test('a game that was played with --no-instant resumes so', async () => {
  const home = scratchFolder();
  guessAll(playerWith({ home, instant: false }).games.start('hangman'), 'e');
  expect(await instantAfterResuming(home)).toBe(false);
});

test('a game that the release before instant keys saved resumes with them', async () => {
  const home = scratchFolder();
  cpSync('test/fixtures/data-v2-enter', home, { recursive: true });
  expect(await instantAfterResuming(home)).toBe(true);
});
