import { existsSync, readFileSync } from 'node:fs';
import { hash } from '../src/core/random.ts';
import { Solver } from '../src/library/solver.ts';
import { greedy, type Policy, wonBy } from './game-tree.ts';
import { heading, median, report, type Target } from './report.ts';

const WORD_LIST = '/usr/share/dict/american-english';
/** One word in this many is held out of the list. */
const HELD_OUT = 20;

const times: number[] = [];

function solver(words: readonly string[]): Policy {
  const player = new Solver(words);
  return (position) => {
    const started = performance.now();
    const { letter } = player.suggest(position);
    times.push(performance.now() - started);
    return letter;
  };
}

function benchListed(words: readonly string[]): void {
  heading(`Solver: all ${words.length} words of wamerican, the sixth miss loses`);
  const [byGreedy, bySolver] = [wonBy(greedy(words), words, words), wonBy(solver(words), words, words)];
  const compare = (name: string, isCounted: (word: string) => boolean, target?: Target): void => {
    const share = (won: readonly string[]): number =>
      (100 * won.filter(isCounted).length) / words.filter(isCounted).length;
    report(`${name} won, greedy`, share(byGreedy), '%');
    report(`${name} won, solver`, share(bySolver), '%', target);
  };
  compare('every word', () => true, { atLeast: 93.6 });
  compare('four-letter words', (word) => word.length === 4, { atLeast: 51.5 });
  compare('five-letter words', (word) => word.length === 5);
}

function benchHeldOut(words: readonly string[]): void {
  const heldOut = words.filter((word) => hash(word) % HELD_OUT === 0);
  const listed = words.filter((word) => hash(word) % HELD_OUT !== 0);
  heading(`Solver: ${heldOut.length} words held out of the list`);
  const share = (policy: Policy): number => (100 * wonBy(policy, listed, heldOut).length) / heldOut.length;
  report('won, greedy', share(greedy(listed)), '%');
  report('won, solver', share(solver(listed)), '%', { atLeast: 65 });
}

if (existsSync(WORD_LIST)) {
  const words = readFileSync(WORD_LIST, 'utf8').match(/^[a-z]{3,}$/gm) ?? [];
  benchListed(words);
  benchHeldOut(words);
  heading(`Solver: time for a suggestion, over those ${times.length} positions`);
  report('median', median(times), 'ms', { atMost: 50 });
  report(
    'worst, indexing on first use included',
    times.reduce((a, b) => Math.max(a, b)),
    'ms',
    { atMost: 500 },
  );
} else {
  heading(`Solver: not measured, because ${WORD_LIST} is missing. Install Debian's wamerican.`);
  process.exitCode = 1;
}
