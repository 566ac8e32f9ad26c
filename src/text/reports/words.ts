import type { Entry } from '../../engine/entry.ts';
import { categoriesOf } from '../../words/categories.ts';
import { answerKey } from '../../words/dealer.ts';
import { tidyText } from '../../words/reader/tidy.ts';
import type { WordList } from '../../words/reader/word-list.ts';
import { packSource } from '../../words/word-source.ts';
import { type Catalogue, languageName } from '../catalogue.ts';
import { firstFew, padEnd, widthOf, wrapped } from '../layout.ts';

const WIDTH = 78;
const MOST_LISTED = 50;

export function packsReport(languages: readonly string[], { files }: Catalogue): string[] {
  return languages
    .flatMap((lang) => {
      const [words, phrases] = [packSource(lang, 'standard').entries, packSource(lang, 'phrases').entries];
      const section = (title: string, entries: readonly Entry[]): string[] => [
        `  ${title}`,
        ...wrapped(categoryCounts(entries).join(', '), WIDTH - 4).map((line) => `    ${line}`),
      ];
      return [
        '',
        `${lang}: ${languageName(lang)}`,
        ...section(files.answers(words.length), words),
        ...section(files.phrases(phrases.length), phrases),
      ];
    })
    .slice(1);
}

export function fileReport(file: string, list: WordList, { files }: Catalogue): string[] {
  const { entries, skipped, format, delimiter, header } = list;
  const formatName = format === 'text' ? files.plainText : format.toUpperCase();
  const facts: Record<keyof typeof files.labels, string | number> = {
    file: tidyText(file),
    format: format === 'csv' && delimiter && delimiter !== '\t' ? `${formatName} (${tidyText(delimiter)})` : formatName,
    encoding: list.encoding,
    header: header?.filter(Boolean).join(', ') ?? files.none,
    entries: entries.length,
    duplicates: entries.length - new Set(entries.map(answerKey)).size,
    clues: entries.filter((entry) => entry.clue).length,
    categories: firstFew(categoryCounts(entries), MOST_LISTED, files.more).join(', ') || 0,
    skipped: skipped.length,
  };
  const labelWidth = Math.max(...Object.values(files.labels).map((label) => widthOf(label))) + 2;
  return [
    ...Object.entries(facts).map(([name, fact]) => padEnd(files.labels[name as keyof typeof facts], labelWidth) + fact),
    ...firstFew(
      skipped,
      MOST_LISTED,
      files.more,
      ({ line, reason }) => `${files.line(line)}: ${files.skipReasons[reason]}`,
    ).map((line) => `  ${line}`),
  ];
}

function categoryCounts(entries: readonly Entry[]): string[] {
  return [...categoriesOf(entries)].map(([name, size]) => `${name} (${size})`);
}
