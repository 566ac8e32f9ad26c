import { basename, dirname, join } from 'node:path';
import { MAX_QUIZ_WORDS, quizEntries } from '../../games/quiz/index.ts';
import { homeworkPage, listText, worksheetPage, writeOutput, YES } from '../../homework/files.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { listTitle, type WordSource } from '../../lists/word-source.ts';
import { classSummary, missedWords, readReports } from '../../reports/summary.ts';
import { summaryLines } from '../../reports/summary-lines.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { FilePicker } from './file-picker.ts';
import { BACK, type Menu, type MenuContext, type Row, type Step } from './page.ts';
import { choiceRow } from './rows.ts';

const MOST_COLUMNS = 72;

/** Homework, sheets and results for one list. Every file is written beside the list. */
export function teachersMenu(list: WordSource): Menu {
  const wanted = { isGentle: false, isShuffled: false };
  const folder = list.file ? dirname(list.file) : process.cwd();
  const pathFor = (kind: string, ending: string): string =>
    join(folder, `${listTitle(list)} ${kind.toLowerCase()}.${ending}`.trim().replace(/\s+/g, '-'));
  const picker = new FilePicker(openReports, { folder, takesFolders: true });

  function openReports({ text }: MenuContext, path: string): Step {
    const say = text.homework;
    const { rows, passedOver } = readReports([path], text);
    if (rows.length === 0) return { refuse: passedOver.length === 1 ? `${passedOver[0]}` : text.classSummary.noRows };
    const summary = classSummary(rows);
    const clues = new Map(list.entries.map(({ answer, clue }) => [answer, clue]));
    const missed = missedWords(summary).map((answer) => ({ answer, clue: clues.get(answer) ?? '' }));
    const next = pathFor(text.quiz.retry, 'csv');
    const results: Menu = ({ lineManner: manner = 'drawn' }) => {
      const width = Math.min(MOST_COLUMNS, (process.stdout.columns ?? MOST_COLUMNS) - 4);
      const lines = [...summaryLines(summary, text, { width, manner }), '', ...passedOver];
      return { type: 'text', title: say.help.label, lines: () => lines };
    };
    const choices: Row[] = [
      { label: say.results, onEnter: () => ({ open: results }) },
      {
        label: say.nextWeek,
        onEnter: () =>
          missed.length > 0 ? writing(next, listText(missed, next), '', text) : { refuse: text.classSummary.noMisses },
      },
    ];
    const title = text.classSummary.size(summary.pupils.length, summary.words.length);
    return { open: () => ({ type: 'rows', title, rows: choices }) };
  }

  return (context) => {
    const { text, player } = context;
    const { homework: say, settingValues } = text;
    const fileRow = (row: Row, advice: string, make: () => string): Row => ({
      ...row,
      onEnter: () =>
        quizEntries(player.supply, list)
          ? writing(pathFor(row.label, 'html'), make(), advice, text)
          : { refuse: text.quiz.tooLong(listTitle(list), MAX_QUIZ_WORDS) },
    });
    const switchRow = (label: string, name: keyof typeof wanted): Row =>
      choiceRow({
        label,
        values: [false, true],
        current: wanted[name],
        nameOf: (isOn) => (isOn ? settingValues.on : settingValues.off),
        onChoose: (isOn) => Object.assign(wanted, { [name]: isOn }),
      });
    const rows = [
      fileRow(say.page, say.howToOpen, () => homeworkPage(player.supply, { list, ...wanted })),
      fileRow(say.spelling, say.howToOpen, () => homeworkPage(player.supply, { list, ...wanted, isSpelling: true })),
      fileRow(say.sheets, text.worksheet.howToPrint, () => worksheetPage(player.supply, { list, ...wanted }, text)),
      switchRow(text.modes.kids.label, 'isGentle'),
      switchRow(say.shuffle, 'isShuffled'),
      { ...say.help, onEnter: () => ({ open: picker.folderMenu }) },
    ];
    return { type: 'rows', title: `${say.teachers.label}: ${listTitle(list)}`, rows };
  };
}

/** Writes a file and says where it went, or asks first if that would replace somebody's own. */
function writing(path: string, content: string, advice: string, text: Catalogue, isAgreed = false): Step {
  const { outcome, message } = writeOutput(path, content, text, isAgreed);
  if (outcome === 'failed') return { refuse: message };
  const title = tidyText(basename(path));
  if (outcome === 'saved') return { open: () => ({ type: 'text', title, lines: () => [message, '', advice] }) };
  const onAnswer = (typed: string): Step => (YES.test(typed) ? writing(path, content, advice, text, true) : BACK);
  return { open: () => ({ type: 'question', title, question: text.outputFile.replace(title), onAnswer }) };
}
