import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Challenge, decodeChallenge } from '../../session/challenge-code.ts';
import type { Lobby, Opening } from '../../session/lobby.ts';
import { LEVELS, type Level } from '../../solver/levels.ts';
import { isDay } from '../../store/days.ts';
import { ARTS, type Art } from '../../store/records.ts';
import { loadBlocklist } from '../../words/blocklist.ts';
import { tidyText } from '../../words/reader/tidy.ts';
import { openContext, ownList, requireCategory, requirePack } from '../context.ts';
import { EXIT, Failure } from '../failure.ts';
import { openLobby, playIn } from '../front-end.ts';
import {
  type DealOptions,
  type DisplayOptions,
  dealOptions,
  displayOptions,
  type LanguageOptions,
  languageOptions,
  mistakesOption,
} from '../options.ts';
import { printLines, printNotices } from '../output.ts';

interface HangmanOptions extends LanguageOptions, DealOptions, DisplayOptions {
  readonly words?: string;
  readonly mistakes?: number;
  readonly level?: Level | typeof ANY;
  readonly evil?: boolean;
  readonly daily?: string | true;
  readonly practice?: boolean;
  readonly secret?: boolean;
  readonly code?: Challenge;
  readonly instant?: boolean;
  readonly art?: Art;
}

/** Sets aside a level or a category that the menu remembers. */
const ANY = 'any';

const WORD_CHOICE = ['index', 'seed', 'level', 'evil'];
const ANY_LIST = [...WORD_CHOICE, 'words', 'category', 'practice'];

export function defineHangman(program: Command): void {
  const groups: Record<string, Option[]> = {
    'Words:': [
      new Option('-w, --words <file>', 'your own list: text, CSV, TSV, JSON or KVTML'),
      ...dealOptions(),
      new Option('--level <level>', 'pick words by measured difficulty').choices([...LEVELS, ANY]),
      ...languageOptions(),
    ],
    'Ways to play:': [
      mistakesOption(),
      new Option('--evil', 'the host swaps words to dodge your guesses'),
      new Option('--no-evil', 'an honest host, whatever the menu remembers'),
      new Option('--daily [YYYY-MM-DD]', "the day's word, the same for everyone")
        .argParser(day)
        .conflicts([...ANY_LIST, 'mistakes', 'accents', 'secret']),
      new Option('--practice', 'replay the words you lost or needed hints for').conflicts(WORD_CHOICE),
      new Option('--secret', 'set a word for a friend, here or as a code').conflicts(ANY_LIST),
      new Option('--code <code>', "play a friend's code")
        .argParser(challenge)
        .conflicts([...ANY_LIST, 'mistakes', 'lang', 'accents', 'secret', 'daily']),
    ],
    'Screen:': [
      new Option('--instant', 'a letter key guesses at once, without Enter'),
      new Option('--no-instant', 'guess with Enter, whatever the menu remembers'),
      new Option('--art <name>', 'the drawing').choices(ARTS),
      ...displayOptions(),
    ],
  };
  for (const [heading, options] of Object.entries(groups)) {
    for (const option of options) program.addOption(option.helpGroup(heading));
  }
  program.action(playHangman);
}

function day(value: string): string {
  if (isDay(value)) return value;
  throw new InvalidArgumentError('Give a real date as YYYY-MM-DD, or no date for today.');
}

function challenge(code: string): Challenge {
  const decoded = decodeChallenge(code);
  if (decoded) return decoded;
  throw new InvalidArgumentError('The code is mistyped. Check every character, or ask for it again.');
}

async function playHangman(options: HangmanOptions): Promise<void> {
  const { words: file, accents, category, index, seed, evil, instant, art } = options;
  const level = options.level === ANY ? undefined : options.level;
  const lang = options.code?.lang ?? options.lang;
  const context = openContext(
    { lang, accents, category, index, seed, level, evil, instant, art, limit: options.mistakes },
    options,
  );
  if (file === undefined && !options.secret) requirePack(options.lang, '--words');
  const words = await ownList(context, file);
  const isNarrowed = category !== undefined && category !== ANY;
  const cleared = options.level === ANY ? { level } : {};
  const lobby = openLobby(context, options, { words, practiceCategory: isNarrowed ? category : undefined, ...cleared });
  if (isNarrowed) requireCategory(category, lobby.entries);
  if (evil && words?.entries.every(({ answer }) => loadBlocklist(context.choices.lang)(answer))) {
    throw new Failure(
      `${tidyText(file ?? '')} has only words that --evil never chooses. Add others, or leave the flag out.`,
      EXIT.file,
    );
  }

  const opening = openingFor(lobby, options);
  if (opening) return playIn(options, lobby, opening);
  printNotices(lobby, context.text);
  printLines([context.text.notices.nothingToPractise]);
}

function openingFor(lobby: Lobby, { secret, code, daily, practice }: HangmanOptions): Opening | undefined {
  if (secret) return { type: 'secret' };
  if (code) return { type: 'new', session: lobby.challenge(code) };
  if (daily) return { type: 'new', session: lobby.daily(daily === true ? undefined : daily) };
  const session = practice ? lobby.practice() : lobby.hangman();
  return session && { type: 'new', session };
}
