import type { Command } from 'commander';
import { PACK_KINDS, type PackKind } from '../../core/packs.ts';
import { fileSource } from '../../lists/list-file.ts';
import type { WordList } from '../../lists/reader/word-list.ts';
import { installedPacks } from '../../node/installed-packs.ts';
import { oneOf } from '../../player/setting.ts';
import { WordSupply } from '../../player/word-supply.ts';
import { Failure, openContext, printJson, printLines } from '../context.ts';
import { addOptions, type Parsed, parsedOption, profileOption, settingOptions } from '../flags.ts';
import { listOptions, openedList, refuseListFlags, requirePack } from '../lists.ts';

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
    refuseListFlags(context);
    requirePack(context, 'hangwheel words');
    const { builtInEntries, builtInReport } = await import('./built-in-words.ts');
    if (json) return printList({ entries: builtInEntries(context, pack?.value), skipped: [] });
    return printLines(builtInReport(context, pack?.value));
  }
  if (pack) throw new Failure('--pack cannot be used with a file. Leave one of them out.');
  const { decisionsOf, fileReport } = await import('../../text/reports/words.ts');
  const { findWarnings } = await import('../../lists/reader/warnings.ts');
  const { list, choices } = await openedList(context, file);
  const { lang } = new WordSupply(installedPacks, context.profile, {}).lettersOf(fileSource(file, list, choices));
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
