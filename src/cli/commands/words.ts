import type { Command } from 'commander';
import { packLanguages } from '../../words/pack-files.ts';
import type { WordList } from '../../words/reader/word-list.ts';
import { packSource } from '../../words/word-source.ts';
import { openContext } from '../context.ts';
import { addOptions, profileOption, settingOptions } from '../flags.ts';
import { reading, requirePack } from '../lists.ts';
import { printJson, printLines } from '../output.ts';

export function defineWords(program: Command): void {
  addOptions(program.command('words'), [...settingOptions('language'), profileOption()])
    .description('list the built-in words, or say how a file is read')
    .argument('[file]', 'a word file to check')
    .option('--json', "print the entries as JSON: the file's, or the built-in hangman pack's")
    .action(showWords);
}

async function showWords(file: string | undefined, { json }: { json?: boolean }, command: Command): Promise<void> {
  const context = await openContext(command);
  const { lang } = context.profile.options.flags;
  const { fileReport, packsReport } = await import('../../text/reports/words.ts');
  if (file === undefined) {
    requirePack(context, 'hangwheel words');
    if (json) return printList({ entries: packSource(context.profile.settings.lang, 'standard').entries, skipped: [] });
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
