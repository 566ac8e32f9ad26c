import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { IPty } from 'node-pty';
import { PtySession } from '../scripts/pty/pty-session.ts';
import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { loadCatalogue } from '../src/text/catalogue.ts';
import { heading, median, ONE_FRAME, report } from './report.ts';
import {
  BIN,
  cpuMs,
  FRAME_END,
  type Launch,
  launch,
  MS_A_TICK,
  outputUntil,
  peakMegabytes,
  stop,
  timeKey,
  timeTyping,
} from './timing.ts';

const MEMORY = { atMost: 150 };
const IDLE_MS = 3000;
/** Longer than a guess's animation, whose frames would be taken for the next key's. */
const SETTLE_MS = 600;
const HURRY_MS = 30;
const REVIEWED_GAMES = 5;
const LONG_WORD = 'uncopyrightable';
/** Hits with a miss among every few, which leave the word unfinished. */
const GUESSES = 'uncdopyfrigmhtas';

async function open(job: Launch): Promise<IPty> {
  const pty = launch(job);
  await outputUntil(pty, FRAME_END);
  return pty;
}

async function keys(home: string, cols: number, rows: number): Promise<void> {
  const list = `${home}.txt`;
  writeFileSync(list, LONG_WORD);
  const pty = await open({ args: [BIN, '--words', list], home, size: { cols, rows } });
  await timeKey(pty, '\r');
  report(`a typed key at ${cols}x${rows}`, await timeTyping(pty), 'ms', ONE_FRAME);
  await timeKey(pty, '\x1b');
  const guesses: number[] = [];
  for (const letter of GUESSES) {
    guesses.push(await timeKey(pty, letter));
    await setTimeout(SETTLE_MS);
  }
  report(`a guess at ${cols}x${rows}, with its saving`, median(guesses), 'ms', ONE_FRAME);
  await stop(pty);
}

/** From letting go of a drawn key to its frame, and from pressing it to its mark. */
async function clicks(home: string): Promise<void> {
  const list = `${home}.txt`;
  writeFileSync(list, LONG_WORD);
  const env = { HANGWHEEL_HOME: `${home}-clicks` };
  const game = new PtySession(process.execPath, [BIN, '--words', list], { env });
  const lines = (await game.waitFor('Mistakes 0')).split('\n');
  const times = { press: [] as number[], release: [] as number[] };
  for (const letter of GUESSES.toUpperCase()) {
    const row = lines.findIndex((line) => line.includes(` ${letter} `));
    const place = `\x1b[<0;${(lines[row] ?? '').indexOf(` ${letter} `) + 2};${row + 1}`;
    times.press.push(await timeKey(game.pty, `${place}M`));
    times.release.push(await timeKey(game.pty, `${place}m`));
    await setTimeout(SETTLE_MS);
  }
  await game.waitFor('Mistakes 4');
  report('a drawn key that is pressed at 80x24', median(times.press), 'ms', ONE_FRAME);
  report('a clicked guess at 80x24, with its saving', median(times.release), 'ms', ONE_FRAME);
  await game.end();
}

async function idle(home: string): Promise<void> {
  const pty = await open({ args: [BIN], home });
  pty.write('e');
  await setTimeout(IDLE_MS);
  const rested = cpuMs(pty);
  await setTimeout(IDLE_MS);
  report(`CPU time in ${IDLE_MS / 1000} idle seconds`, cpuMs(pty) - rested, 'ms', { atMost: MS_A_TICK });
  await stop(pty);
}

/** A whole show game between bots. Each key hurries one along. */
async function bots(home: string, lang: string): Promise<void> {
  const { wheel } = await loadCatalogue(lang);
  const args = [BIN, 'wheel', '--players', 'bot:hard,bot,bot', '--rules', 'show', '--lang', lang, '--seed', 'bench'];
  const pty = await open({ args: args, home });
  const hurry = setInterval(() => pty.write(' '), HURRY_MS);
  await outputUntil(pty, new RegExp(wheel.ranking)).finally(() => clearInterval(hurry));
  report(`a show game between three bots in ${lang}`, peakMegabytes(pty), 'MB', MEMORY);
  await stop(pty);
}

/** Each game has a hint on the blank board, one miss that loses it, and a review. */
async function hintsAndReviews(home: string, lang: string): Promise<void> {
  const { hangman, review, keys } = await loadCatalogue(lang);
  const [hintOpening = ''] = hangman.hint('\0', 0, 0).split('\0');
  const pty = await open({ args: [BIN, '--lang', lang, '--mistakes', '0', '--seed', 'bench'], home });
  const type = (typed: string, shown: string): Promise<string> => {
    pty.write(typed);
    return outputUntil(pty, new RegExp(shown));
  };
  for (let game = 0; game < REVIEWED_GAMES; game++) {
    await type('?', keys.hint);
    await type('?', hintOpening);
    // No built-in word has a thorn.
    await type('þ', keys.playAgain);
    await type('r', review.columns.fitted);
    await type('\x1b', keys.playAgain);
    await type('\r', hangman.promptInstant);
  }
  report(`${REVIEWED_GAMES} games with a hint and a review in ${lang}`, peakMegabytes(pty), 'MB', MEMORY);
  await stop(pty);
}

export async function measurePlay(home: string): Promise<void> {
  heading('Hangman: key to frame, medians');
  await keys(home, 80, 24);
  await keys(home, 200, 55);
  await clicks(home);
  await idle(home);
  heading('Peak resident memory');
  for (const measure of [bots, hintsAndReviews])
    await Promise.all(PACK_LANGUAGES.map((lang) => measure(`${home}-${lang}`, lang)));
}
