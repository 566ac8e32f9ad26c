import type { Command } from 'commander';
import { isLetter } from '../../engine/graphemes.ts';
import { distinctKeys, lettersFor } from '../../engine/letters.ts';
import { boardTiles } from '../../engine/tiles.ts';
import { DEFAULT_LIMIT } from '../../session/choices.ts';
import { solveReport } from '../../text/reports/solve.ts';
import { loadBlocklist } from '../../words/blocklist.ts';
import { MAX_ANSWER_LENGTH } from '../../words/reader/limits.ts';
import { tidyText } from '../../words/reader/tidy.ts';
import { packSource } from '../../words/word-source.ts';
import { openContext, ownList, requirePack } from '../context.ts';
import { Failure } from '../failure.ts';
import { type LanguageOptions, languageOptions, mistakesOption } from '../options.ts';
import { printJson, printLines } from '../output.ts';

interface SolveOptions extends LanguageOptions {
  readonly missed?: string;
  readonly words?: string;
  readonly mistakes?: number;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  hangwheel solve a__le --missed xz
  hangwheel solve "_ce c_ea_" --json`;

export function defineSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('suggest a letter for a game played on paper')
    .argument('<pattern...>', 'the board, with _ for each hidden letter')
    .option('--missed <letters>', 'the wrong letters so far')
    .option('-w, --words <file>', 'your own list, in place of the dictionary');
  for (const option of [mistakesOption(), ...languageOptions()]) command.addOption(option);
  command.option('--json', 'print the answer as JSON').addHelpText('after', EXAMPLES).action(solve);
}

async function solve(patternWords: string[], options: SolveOptions): Promise<void> {
  const { words: file, accents, mistakes = DEFAULT_LIMIT } = options;
  const tiles = boardTiles(tidyText(patternWords.join(' ')));
  if (tiles.length > MAX_ANSWER_LENGTH || !tiles.some((tile) => tile === null || isLetter(tile))) {
    throw new Failure(
      `The pattern needs letters and _ for each hidden one, as in a__le, and at most ${MAX_ANSWER_LENGTH} of them.`,
    );
  }
  const context = openContext({ lang: options.lang }, { save: false });
  if (file === undefined) requirePack(options.lang, '--words');
  const source = (await ownList(context, file)) ?? packSource(context.choices.lang, 'standard');
  const rules = { lang: source.lang ?? context.choices.lang, accents };
  const letters = lettersFor(rules);

  const missed = distinctKeys(tidyText(options.missed ?? ''), letters);
  const shown = missed.find((letter) => tiles.some((tile) => tile && letters.key(tile) === letter));
  if (shown) throw new Failure(`--missed has ${shown}, which the pattern shows. Remove it from one of them.`);

  const [{ adviseOnList }, { loadDictionary }] = await Promise.all([
    import('../../solver/advice.ts'),
    import('../../words/dictionary.ts'),
  ]);
  const isBlocked = loadBlocklist(rules.lang);
  const answers = source.entries.map((entry) => entry.answer).filter((answer) => !isBlocked(answer));
  const dictionary = file === undefined ? loadDictionary(rules.lang) : undefined;
  const advice = adviseOnList(
    { dictionary, answers, options: rules },
    { tiles, missed, wrongWords: [], mistakesLeft: mistakes - missed.length },
  );

  const { letter, candidates, slots } = advice;
  if (options.json) printJson({ letter, candidates, words: slots.flatMap((slot) => slot.words) });
  else printLines(solveReport(advice, letters, context.text));
}
