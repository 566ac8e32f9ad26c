import { inScript, isWrittenIn, languagesIn, scriptOfTag } from '../../core/letters/languages.ts';
import { PACK_LANGUAGES } from '../../core/packs.ts';
import { type NamedSeparator, parseSeparator, type ReadChoices, ROLES, type Role } from '../../lists/reader/choices.ts';
import { USUAL_LANGUAGES } from '../../lists/reader/names.ts';
import type { FileProblem } from '../../lists/reader/problems.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { WordFileError } from '../../lists/reader/word-file-error.ts';
import type { Column, WordList } from '../../lists/reader/word-list.ts';
import { listTitle } from '../../lists/word-source.ts';
import { type Catalogue, languageName } from '../../text/catalogue.ts';
import type { Profile } from '../profile.ts';
import { acceptReading, lettersOf, type Reading } from '../reading.ts';
import { BACK, type Menu, type MenuContext, type Row, type RowsPage, type SampleRow, type Step } from './page.ts';
import { choiceRow, rowsOf } from './rows.ts';

/** The reading that is shown, and the choices made so far. Each change reads the file again. */
class Preview {
  reading: Reading;
  /** Why the latest choices give no list. The last good reading still supplies the rows. */
  problem: FileProblem | undefined;
  /** What each column is, while none of them is the answers. */
  #roles: readonly (Role | undefined)[] | undefined;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  get columns(): readonly Column[] {
    const roles = this.#roles;
    return this.reading.list.layout.columns.map((column, i) => (roles ? { ...column, role: roles[i] } : column));
  }

  get hasAnswers(): boolean {
    return !this.problem && !this.#roles && this.reading.list.entries.length > 0;
  }

  change(changes: ReadChoices): undefined {
    const choices = { ...this.reading.choices, ...changes };
    if ('columns' in changes) this.#roles = undefined;
    this.problem = undefined;
    try {
      this.reading = { ...this.reading, choices, list: this.reading.reader.read(choices) };
    } catch (error) {
      if (!(error instanceof WordFileError)) throw error;
      this.problem = error.problem;
      this.reading = { ...this.reading, choices };
    }
  }

  /** There is one clue and one category. A column that loses either takes over the answers, if those were given up. */
  setRole(at: number, role: Role | undefined): void {
    const { columns } = this;
    const handedOver = columns[at]?.role === 'answer' ? 'answer' : undefined;
    const roles = columns.map((column, i) => {
      if (i === at) return role;
      return role && role !== 'answer' && column.role === role ? handedOver : column.role;
    });
    const named = columns.flatMap(({ number }, i) => (roles[i] ? `${roles[i]}=${number}` : []));
    if (roles.includes('answer')) this.change({ columns: named.join(',') });
    else this.#roles = roles;
  }
}

/** Shows how a file is read, and lets the player put it right. */
export function previewMenu(first: Reading, onAccept: (reading: Reading) => Step, onBack = (): Step => BACK): Menu {
  const preview = new Preview(first);
  return (context) => {
    const { player, text } = context;
    const { preview: say } = text;
    const { list, choices } = preview.reading;
    const { layout } = list;
    const { lang, foreign } = lettersOf(player.profile, list, choices);
    const [doubt] = list.doubts;
    const note =
      (preview.problem && text.files.problem(listTitle({ file: first.reader.name }), preview.problem)) ||
      (!preview.hasAnswers && say.noAnswers) ||
      (doubt && say.doubt(doubt.line, text.files.doubtCauses[doubt.cause])) ||
      (foreign && say.foreign(foreign.letters.slice(0, 8).join(' '), languageName(lang))) ||
      say.aboutAccept;
    const counted = layout.sections.filter(({ isCounted }) => isCounted);
    const separator = choices.separator ?? layout.separator;

    const rows = rowsOf(
      {
        label: say.accept,
        value: say.entries(preview.hasAnswers ? list.entries.length : 0, list.skipped.length),
        about: note,
        onEnter: () =>
          preview.hasAnswers ? onAccept(acceptReading(player.profile, preview.reading)) : { refuse: note },
      },
      layout.sections.length > 1 && {
        ...say.sections,
        value: `${counted.length}/${layout.sections.length}`,
        onEnter: () => ({ open: sectionsMenu(preview) }),
      },
      separator !== undefined &&
        choiceRow({
          ...say.separator,
          // The order must not change as the arrows step through them.
          values: [...new Set([...first.list.layout.separators, ...layout.separators.toSorted()])],
          current: separator,
          nameOf: (name) => say.separators[name as NamedSeparator] ?? tidyText(name),
          onChoose: (separator) => preview.change({ separator, columns: undefined }),
        }),
      choiceRow({
        ...say.header,
        values: [false, true],
        current: choices.header ?? (layout.hasHeader || list.title !== null),
        nameOf: (isHeader) => (isHeader ? say.isHeader : say.isPlayed),
        onChoose: (header) => preview.change({ header }),
      }),
      ...(preview.columns.length > 1 ? preview.columns : []).map(({ number, name, example, role }, at) =>
        choiceRow({
          label: `${say.column(number)}: ${name || example}`,
          about: say.aboutColumn,
          values: [...ROLES, undefined],
          current: role,
          nameOf: (role) => say.roles[role ?? 'none'],
          onChoose: (role) => preview.setRole(at, role),
        }),
      ),
      choiceRow({
        ...say.language,
        values: languagesFor(player.profile, list),
        current: lang,
        nameOf: languageName,
        onChoose: (lang) => preview.change({ lang }),
      }),
      layout.encodings.length > 0 &&
        choiceRow({
          ...say.encoding,
          values: layout.encodings,
          current: list.encoding,
          onChoose: (encoding) => preview.change({ encoding }),
        }),
      separator !== undefined && { ...say.ownSeparator, onEnter: () => ({ open: separatorMenu(preview) }) },
    );
    return { ...previewPage(context, preview, rows, note), onBack };
  };
}

/** Those whose alphabets hold the list's letters come first. */
function languagesFor(profile: Profile, list: WordList): string[] {
  const { lang, foreign } = lettersOf(profile, list, {});
  const script = scriptOfTag(lang);
  const usual = [...PACK_LANGUAGES, ...USUAL_LANGUAGES].filter((tag) => isWrittenIn(tag, script));
  const others = [...(foreign?.languages ?? []), ...usual, ...languagesIn(script)];
  return [...new Set([lang, ...others.map((tag) => inScript(tag, script))])];
}

function previewPage({ text }: MenuContext, preview: Preview, rows: Row[], note?: string): RowsPage {
  const { reader, list } = preview.reading;
  const sample = sampleOf(preview.hasAnswers ? list : { ...list, entries: [] });
  return { type: 'rows', title: listTitle({ file: reader.name }), rows, ...showingSample(sample, text, note) };
}

function sectionsMenu(preview: Preview): Menu {
  return (context) => {
    const { preview: say } = context.text;
    const { sections } = preview.reading.list.layout;
    const rows = sections.map((section) =>
      choiceRow({
        label: section.name,
        about: say.sections.about,
        values: [true, false],
        current: section.isCounted,
        nameOf: (isCounted) => (isCounted ? say.isPlayed : say.roles.none),
        onChoose(isCounted) {
          const counted = sections.filter((other) => (other === section ? isCounted : other.isCounted));
          preview.change({ sections: counted.map(({ id }) => id), columns: undefined });
        },
      }),
    );
    return previewPage(context, preview, rows);
  };
}

function separatorMenu(preview: Preview): Menu {
  return ({ text }) => ({
    type: 'question',
    title: text.preview.separator.label,
    question: text.preview.ownSeparator.about,
    onAnswer(typed) {
      if (typed !== '') preview.change({ separator: parseSeparator(typed), columns: undefined });
      return BACK;
    },
  });
}

const MOST_ROWS = 20;
const ROWS_IN_LINE_MODE = 6;
/** A long run of lines that are not played would push the entries out of sight. */
const MOST_UNPLAYED = 1;

/** The first entries, each beside the line of the file that it came from. */
export function sampleOf({ entries, lines, layout }: WordList): SampleRow[] {
  const rows: SampleRow[] = [];
  let [next, unplayed] = [0, 0];
  const take = (source: string): number => rows.push({ source, entry: entries[next++] });
  for (const [i, { line, cells }] of layout.source.entries()) {
    const source = cells.filter(Boolean).join(' | ');
    // The lines after this one may be of the same line, as in JSON, and then have its other entries.
    const hasMore = (): boolean => next < entries.length && rows.length < MOST_ROWS && (lines[next] ?? 0) <= line;
    if (hasMore()) {
      take(source);
      while (hasMore() && lines[next] === lines[next - 1] && layout.source[i + 1]?.line !== line) take('');
      unplayed = 0;
    } else if (source && (unplayed++ < MOST_UNPLAYED || entries.length === 0)) rows.push({ source });
  }
  while (next < entries.length && rows.length < MOST_ROWS) take('');
  return rows.slice(0, MOST_ROWS);
}

/** The part of a page that shows a sample: a table on the full screen, and sentences in line mode. */
export function showingSample(
  sample: readonly SampleRow[],
  { preview: say }: Catalogue,
  note = '',
): Pick<RowsPage, 'drawing' | 'lines'> {
  function described({ source, entry }: SampleRow): string {
    const parts = ROLES.flatMap((role) => (entry?.[role] ? `${say.roles[role]}: ${entry[role]}` : []));
    return `${source && `"${source}" `}(${parts.join('; ') || say.roles.none})`;
  }
  return {
    drawing: { name: 'sample', sample },
    lines: () => [...sample.slice(0, ROWS_IN_LINE_MODE).map(described), note],
  };
}
