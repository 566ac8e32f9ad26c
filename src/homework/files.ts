// The files that a teacher has written, whether by a flag or from the menus.

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Entry } from '../core/game.ts';
import { hasPack, packLanguage } from '../core/packs.ts';
import { hash } from '../core/random.ts';
import type { Deal } from '../games/module.ts';
import { type NewQuiz, quiz } from '../games/quiz/index.ts';
import type { QuizSetup } from '../games/quiz/rules.ts';
import { ListReader } from '../lists/reader/list-reader.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { listTitle } from '../lists/word-source.ts';
import type { WordSupply } from '../player/word-supply.ts';
import { problemOf, WORKBOOK } from '../reports/report-file.ts';
import { BYTE_ORDER_MARK, csvLine, newLayout } from '../reports/rows.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { type Homework, html, PAGE_OPENING } from './html.ts';
import { worksheet } from './worksheet.ts';

/** The list must be short enough for a quiz, as `quizEntries` tells. */
function setupOf(supply: WordSupply, request: NewQuiz): QuizSetup {
  return (quiz.modes.quiz.deal(supply, request) as Deal<QuizSetup>).setup;
}

/** One page that holds a quiz. */
export function homeworkPage(supply: WordSupply, { isShuffled, ...request }: NewQuiz): string {
  const setup = setupOf(supply, request);
  const { seed = '', lang: own } = supply.settings;
  const work = { setup, seed: isShuffled ? seed : undefined };
  const homework: Homework = { ...work, id: `homework.${hash(JSON.stringify(work))}`, layout: newLayout() };
  // A list in a language that the game does not speak gets the teacher's.
  const lang = packLanguage(setup.lang && hasPack(setup.lang) ? setup.lang : own);
  // The bundle is as deep as this file, so one path serves both.
  return readFileSync(new URL(`../../dist/web/quiz/${lang}.html`, import.meta.url), 'utf8')
    .replace('<!doctype html>\n', PAGE_OPENING)
    .replace('<div id="app"', `$& data-homework="${Buffer.from(JSON.stringify(homework)).toString('base64')}"`)
    .replace('<title>hangwheel', () => html`<title>${setup.sheet.title || 'hangwheel'}`.markup);
}

/** Sheets to print. */
export function worksheetPage(supply: WordSupply, { list, isShuffled }: NewQuiz, text: Catalogue): string {
  const { entries } = setupOf(supply, { list, isShuffled });
  const letters = supply.lettersOf(list);
  // Children know English rude words whatever language they study.
  const blocklists = [letters.lang, 'en'].map((lang) => supply.packs.blocklist(lang));
  const isBlocked = (word: string): boolean => blocklists.some((blocks) => blocks(word));
  const seed = supply.settings.seed ?? '';
  return worksheet({ title: listTitle(list), entries, letters, seed, isBlocked }, text);
}

/** Words as a list in the format that a file's name calls for. */
export function listText(entries: readonly Pick<Entry, 'answer' | 'clue'>[], file: string): string {
  const words = entries.map(({ answer }) => answer);
  if (/\.(json|ya?ml)$/i.test(file)) return `${JSON.stringify(words, null, 2)}\n`;
  const isTable = /\.[ct]sv$/i.test(file);
  const plain = `${words.join('\n')}\n`;
  const readBack = (): string[] =>
    new ListReader(Buffer.from(plain), file).read({}).entries.map(({ answer }) => answer);
  // A phrase's commas can look like separators, and a hyphen like a bullet. Quoted under a header, they cannot.
  if (!isTable && readBack().join('\n') === words.join('\n')) return plain;
  if (!isTable) return `word\tclue\n${words.map((word) => `"${word.replaceAll('"', '""')}"\t\n`).join('')}`;
  const rows = [['word', 'clue'], ...entries.map(({ answer, clue }) => [answer, clue])];
  const width = entries.some(({ clue }) => clue) ? 2 : 1;
  return BYTE_ORDER_MARK + rows.map((cells) => csvLine(cells.slice(0, width), newLayout(file))).join('');
}

/** Yes, sí, sim and kyllä. */
export const YES = /^\s*[ysk]/i;

/** What came of writing a file, and the sentence that says so. */
export interface Written {
  readonly outcome: 'saved' | 'exists' | 'failed';
  readonly message: string;
}

/** A file that exists is replaced only if the user has agreed, or it is a page of ours that another page follows. */
export function writeOutput(path: string, content: string, text: Catalogue, isAgreed = false): Written {
  const { outputFile: say, classReport } = text;
  const name = tidyText(path);
  const isPage = content.startsWith(PAGE_OPENING);
  if (WORKBOOK.test(path)) return { outcome: 'failed', message: say.wrongKind(name, isPage ? '.html' : '.csv') };
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    const isOurs = (): boolean => isPage && readFileSync(path).indexOf(PAGE_OPENING) === 0;
    if (found && !(found.isFile() && (isAgreed || isOurs())))
      return { outcome: found.isFile() ? 'exists' : 'failed', message: say.exists(name) };
    writeFileSync(path, content);
    return { outcome: 'saved', message: say.saved(name) };
  } catch (error) {
    return { outcome: 'failed', message: classReport.problems[problemOf(error)](name) };
  }
}
