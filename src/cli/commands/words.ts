import type { Command } from 'commander';
import { oneOf } from '../../profile/setting.ts';
import type { WordList } from '../../words/reader/word-list.ts';
import { PACK_KINDS, type PackKind } from '../../words/word-source.ts';
import { openContext } from '../context.ts';
import { Failure } from '../failure.ts';
import { addOptions, type Parsed, parsedOption, profileOption, settingOptions } from '../flags.ts';
import { listOptions, reading, requirePack } from '../lists.ts';
import { printJson, printLines } from '../output.ts';

export function defineWords(program: Command): void {
  addOptions(program.command('words'), [...listOptions(), ...settingOptions('language'), profileOption()])
    .description('list the built-in words, or say how a file is read')
    .argument('[file]', 'a word file to check')
    .addOption(parsedOption('--pack <name>', `one built-in pack: ${PACK_KINDS.join(', ')}`, oneOf(PACK_KINDS)))
    .option('--json', "print the entries as JSON: the file's, or a built-in pack's")
    .action(showWords);
}

interface WordsOptions {
  readonly json?: boolean;
  readonly pack?: Parsed<PackKind>;
}

async function showWords(file: string | undefined, { json, pack }: WordsOptions, command: Command): Promise<void> {
  const context = await openContext(command);
  if (file === undefined) {
    requirePack(context, 'hangwheel words');
    const { builtInEntries, builtInReport } = await import('./built-in-words.ts');
    if (json) return printList({ entries: builtInEntries(context, pack?.value), skipped: [] });
    return printLines(builtInReport(context, pack?.value));
  }
  if (pack) throw new Failure('--pack cannot be used with a file. Leave one of them out.');
  const { fileReport } = await import('../../text/reports/words.ts');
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
