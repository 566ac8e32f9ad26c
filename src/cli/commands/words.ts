import type { Command } from 'commander';
import { fileReport, packsReport } from '../../text/reports/words.ts';
import { packLanguages } from '../../words/pack-files.ts';
import type { WordList } from '../../words/reader/word-list.ts';
import { packSource } from '../../words/word-source.ts';
import { openContext, reading, requirePack } from '../context.ts';
import { langOption } from '../options.ts';
import { printJson, printLines } from '../output.ts';

export function defineWords(program: Command): void {
  program
    .command('words')
    .description('list the built-in words, or say how a file is read')
    .argument('[file]', 'a word file to check')
    .addOption(langOption())
    .option('--json', "print the entries as JSON: the file's, or the built-in hangman pack's")
    .action(showWords);
}

async function showWords(file: string | undefined, { lang, json }: { lang?: string; json?: boolean }): Promise<void> {
  const context = openContext({ lang }, { save: false });
  if (file === undefined) {
    requirePack(lang, 'hangwheel words');
    if (json) return printList({ entries: packSource(context.choices.lang, 'standard').entries, skipped: [] });
    return printLines(packsReport(lang ? [lang] : packLanguages(), context.text));
  }
  const { readWordFile } = await import('../../words/reader/read-file.ts');
  const list = await reading(context, () => readWordFile(file));
  return json ? printList(list) : printLines(fileReport(file, list, context.text));
}

function printList({ entries, skipped }: Pick<WordList, 'entries' | 'skipped'>): void {
  printJson({
    entries: entries.map(({ answer, clue, category }) => ({ answer, clue: clue || null, category: category || null })),
    skipped,
  });
}
