import { type Command, Option } from 'commander';
import { distinctKeys, lettersFor } from '../../core/letters/letters.ts';
import { boardTiles, isLetter } from '../../core/letters/tiles.ts';
import { DEFAULT_LIMIT } from '../../games/hangman/rules/types.ts';
import { MAX_ANSWER_LENGTH } from '../../lists/reader/limits.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { WordSupply } from '../../player/word-supply.ts';
import { Failure, openContext, printJson, printLines } from '../context.ts';
import { addOptions, profileOption, settingOptions } from '../flags.ts';
import { withExamples } from '../help.ts';
import { listOptions, ownList, requirePack } from '../lists.ts';

interface SolveOptions {
  readonly missed?: string;
  readonly words?: string;
  readonly json?: boolean;
}

const EXAMPLES = ['hangwheel solve a__le --missed xz', 'hangwheel solve "_ce c_ea_" --json'];

export function defineSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('suggest a letter for a game played on paper')
    .argument('<pattern...>', 'the board, with _ for each hidden letter')
    .option('--missed <letters>', 'the wrong letters so far')
    .option('-w, --words <file>', 'your own list, in place of the dictionary');
  addOptions(withExamples(command, ...EXAMPLES), [
    ...listOptions(),
    new Option('--json', 'print the answer as JSON'),
    ...settingOptions('limit', 'language', 'letters'),
    profileOption(),
  ]).action(solve);
}

async function solve(patternWords: string[], options: SolveOptions, command: Command): Promise<void> {
  const { words: file } = options;
  const tiles = boardTiles(tidyText(patternWords.join(' ')));
  if (tiles.length > MAX_ANSWER_LENGTH || !tiles.some((tile) => tile === null || isLetter(tile))) {
    throw new Failure(
      `The pattern needs letters and _ for each hidden one, as in a__le, and at most ${MAX_ANSWER_LENGTH} of them.`,
    );
  }
  const context = await openContext(command);
  const { accents, limit = DEFAULT_LIMIT } = context.profile.options.flags;
  if (file === undefined) requirePack(context, '--words');
  const source = (await ownList(context, file)) ?? installedPacks.list(context.profile.settings.lang, 'standard');
  const rules = { ...new WordSupply(installedPacks, context.profile, {}).lettersOf(source), accents };
  const letters = lettersFor(rules);

  const missed = distinctKeys(tidyText(options.missed ?? ''), letters);
  const shown = missed.find((letter) => tiles.some((tile) => tile && letters.keys(tile).includes(letter)));
  if (shown) throw new Failure(`--missed has ${shown}, which the pattern shows. Remove it from one of them.`);

  const [{ adviseOnList }, { solveReport }] = await Promise.all([
    import('../../solver/advice.ts'),
    import('../../text/reports/review.ts'),
  ]);
  const isBlocked = installedPacks.blocklist(rules.lang);
  const answers = source.entries.map((entry) => entry.answer).filter((answer) => !isBlocked(answer));
  const dictionary = file === undefined ? installedPacks.dictionary(rules.lang) : undefined;
  const advice = adviseOnList(
    { dictionary, answers, options: rules },
    { tiles, missed, wrongWords: [], mistakesLeft: limit - missed.length },
  );

  const { letter, candidates, slots } = advice;
  if (options.json) printJson({ letter, candidates, words: slots.flatMap((slot) => slot.words) });
  else printLines(solveReport(advice, letters, context.text));
}
