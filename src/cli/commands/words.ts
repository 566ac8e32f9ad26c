import type { Entry } from '../../core/game.ts';
import { distinctKeys, lettersFor } from '../../core/letters/letters.ts';
import { boardTiles, isLetter } from '../../core/letters/tiles.ts';
import { PACK_KINDS, PACK_LANGUAGES, type PackKind, packLanguage } from '../../core/packs.ts';
import { DEFAULT_LIMIT } from '../../games/hangman/rules/types.ts';
import { fileSource } from '../../lists/list-file.ts';
import { MAX_ANSWER_LENGTH } from '../../lists/reader/limits.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import type { WordList } from '../../lists/reader/word-list.ts';
import { categoriesOf } from '../../lists/word-source.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { oneOf } from '../../player/settings.ts';
import { type Catalogue, languageName } from '../../text/catalogue.ts';
import { padEnd, widthOf, wrapped } from '../../text/layout.ts';
import { solveReport } from '../../text/reports/review.ts';
import { type CommandRow, type Context, Failure, printJson, printLines } from '../context.ts';
import { FILE_FLAGS, flag, PROFILE_FLAG, settingFlags } from '../flags.ts';
import { openPlayer } from '../front-end.ts';
import { openedList, ownList, refuseListFlags, requirePack } from '../lists.ts';

const WIDTH = 78;
const COUNT_WIDTH = 10;

export const WORDS: CommandRow<{ json?: boolean; pack?: PackKind }> = {
  name: 'words',
  description: 'list the built-in words, or say how a file is read',
  argument: ['[file]', 'a word file to check'],
  flags: [
    FILE_FLAGS,
    settingFlags('lang'),
    PROFILE_FLAG,
    flag('--pack <name>', `one built-in pack: ${PACK_KINDS.join(', ')}`, oneOf(PACK_KINDS)),
    flag('--json', "print the entries as JSON: the file's, or a built-in pack's"),
  ],
  async run(context, file?: string) {
    const { json = false, pack } = context.options;
    if (file === undefined) return showPacks(context, pack, json);
    if (pack) throw new Failure('--pack cannot be used with a file. Leave one of them out.');
    await showFile(context, file, json);
  },
};

/** The packs of the language in play. With no flag to narrow it, the other languages follow in brief. */
function showPacks(context: Context, pack: PackKind | undefined, json: boolean): void {
  const { profile, text } = context;
  const lang = packLanguage(profile.settings.lang);
  refuseListFlags(context);
  requirePack(context, 'hangwheel words');
  // JSON does not follow the menu's pack, so a script always gets the same one.
  if (json) printList({ entries: installedPacks.list(lang, pack ?? 'standard').entries, skipped: [] });
  else if (pack || profile.options.flags.lang) printLines(packsReport(lang, pack ? [pack] : PACK_KINDS, text));
  else printLines([...packsReport(lang, PACK_KINDS, text), '', ...packSizesTable(text)]);
}

async function showFile(context: Context, file: string, json: boolean): Promise<void> {
  // Both of these load parts of the reader.
  const { decisionsOf, fileReport } = await import('../../text/reports/words.ts');
  const { findWarnings } = await import('../../lists/reader/warnings.ts');
  const { list, choices } = await openedList(context, file);
  const { lang } = openPlayer(context.profile).supply.lettersOf(fileSource(file, list, choices));
  const warnings = findWarnings(list);
  if (!json) return printLines(fileReport({ file, list, lang, warnings }, context.text));
  const { format, encoding, delimiter, header, title, doubts } = list;
  printList(list, { format, encoding, delimiter, header, title, lang, decisions: decisionsOf(list), warnings, doubts });
}

function printList({ entries, skipped }: Pick<WordList, 'entries' | 'skipped'>, more?: object): void {
  printJson({
    entries: entries.map(({ answer, clue, category, alternatives }) => ({
      answer,
      clue: clue || null,
      category: category || null,
      alternatives,
    })),
    skipped,
    ...more,
  });
}

/** One language's packs, with the categories that can be asked for. */
function packsReport(lang: string, packs: readonly PackKind[], { files }: Catalogue): string[] {
  const sections = packs.flatMap((pack) => {
    const { entries } = installedPacks.list(lang, pack);
    const size = pack === 'phrases' ? files.phrases(entries.length) : files.answers(entries.length);
    return [`  ${pack}: ${size}`, ...(pack === 'daily' ? [] : categoryLines(entries))];
  });
  return [languageTitle(lang), ...sections];
}

/** The size of every pack, a language a row. */
function packSizesTable({ number }: Catalogue): string[] {
  const titleWidth = Math.max(...PACK_LANGUAGES.map((lang) => widthOf(languageTitle(lang))));
  const row = (title: string, cells: readonly string[]): string =>
    padEnd(title, titleWidth) + cells.map((cell) => cell.padStart(COUNT_WIDTH)).join('');
  const sizes = (lang: string): string[] =>
    PACK_KINDS.map((pack) => number(installedPacks.list(lang, pack).entries.length));
  return [row('', PACK_KINDS), ...PACK_LANGUAGES.map((lang) => row(languageTitle(lang), sizes(lang)))];
}

/** No line breaks inside a category, so each can be found and copied whole. */
function categoryLines(entries: readonly Entry[]): string[] {
  const unbroken = [...categoriesOf(entries)].map(([name, size]) => `${name} (${size})`.replaceAll(' ', '\u00a0'));
  return wrapped(unbroken.join(', '), WIDTH - 4).map((line) => `    ${line.replaceAll('\u00a0', ' ')}`);
}

function languageTitle(lang: string): string {
  return `${lang}: ${languageName(lang)}`;
}

export const SOLVE: CommandRow<{ missed?: string; words?: string; json?: boolean }> = {
  name: 'solve',
  description: 'suggest a letter for a game played on paper',
  argument: ['<pattern...>', 'the board, with _ for each hidden letter'],
  examples: ['hangwheel solve a__le --missed xz', 'hangwheel solve "_ce c_ea_" --json'],
  flags: [
    flag('--missed <letters>', 'the wrong letters so far'),
    flag('-w, --words <file>', 'your own list, in place of the dictionary'),
    FILE_FLAGS,
    flag('--json', 'print the answer as JSON'),
    settingFlags('limit', 'lang', 'accents'),
    PROFILE_FLAG,
  ],
  async run(context, ...patternWords) {
    const { options, profile, text } = context;
    const { words: file } = options;
    const tiles = boardTiles(tidyText(patternWords.join(' ')));
    if (tiles.length > MAX_ANSWER_LENGTH || !tiles.some((tile) => tile === null || isLetter(tile))) {
      throw new Failure(
        `The pattern needs letters and _ for each hidden one, as in a__le, and at most ${MAX_ANSWER_LENGTH} of them.`,
      );
    }
    const { accents, limit = DEFAULT_LIMIT } = profile.options.flags;
    if (file === undefined) requirePack(context, '--words');
    const source = (await ownList(context, file)) ?? installedPacks.list(profile.settings.lang, 'standard');
    const rules = { ...openPlayer(profile).supply.lettersOf(source), accents };
    const letters = lettersFor(rules);

    const missed = distinctKeys(tidyText(options.missed ?? ''), letters);
    const shown = missed.find((letter) => tiles.some((tile) => tile && letters.keys(tile).includes(letter)));
    if (shown) throw new Failure(`--missed has ${shown}, which the pattern shows. Remove it from one of them.`);

    const { adviseOnList } = await import('../../solver/advice.ts');
    const isBlocked = installedPacks.blocklist(rules.lang);
    const answers = source.entries.map((entry) => entry.answer).filter((answer) => !isBlocked(answer));
    const dictionary = file === undefined ? installedPacks.dictionary(rules.lang) : undefined;
    const position = { tiles, missed, wrongWords: [], mistakesLeft: limit - missed.length };
    const advice = adviseOnList({ dictionary, answers, options: rules }, position);

    const { letter, candidates, slots } = advice;
    if (options.json) printJson({ letter, candidates, words: slots.flatMap((slot) => slot.words) });
    else printLines(solveReport(advice, letters, text));
  },
};
