import type { Role } from '../choices.ts';
import { checkSize, type ListDocument } from '../document.ts';
import { isBlank } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { walkXml } from './xml.ts';

// Versions 1 and 2. Whole paths matter: lessons have <entry> too, and conjugations have <t> and <text>.
const ENTRY_PATHS = ['kvtml/e', 'kvtml/entries/entry'];
const SIDE_PATHS = ['kvtml/e/o', 'kvtml/e/t', 'kvtml/entries/entry/translation'];
const TEXT_PATHS = ['kvtml/e/o', 'kvtml/e/t', 'kvtml/entries/entry/translation/text'];
const COMMENT_PATH = 'kvtml/entries/entry/translation/comment';
const DEEPEST_PATH = 5;

interface Card {
  readonly line: number;
  readonly id: string | undefined;
  /** The entry in each language. */
  readonly sides: { text: string; comment: string }[];
}

/** KHangMan's and Parley's format. Translations go by position, since writers number them as they please. */
export function readKvtml(text: string, hasChosenColumns: boolean): ListDocument {
  const cards: Card[] = [];
  const locales: string[] = [];
  const lessonOfCard = new Map<string | undefined, string>();
  const openLessons: string[] = [];
  let title = '';
  const pathOf = (path: readonly string[]): string => (path.length > DEEPEST_PATH ? '' : path.join('/'));

  walkXml(text, {
    open(name, attributes, path, line) {
      const where = pathOf(path);
      if (path.length === 1 && name !== 'kvtml') throw new FileRefusal({ type: ROOTS.get(name) ?? 'not-a-list' });
      if (path.length === 1) title = attributes.title ?? '';
      else if (ENTRY_PATHS.includes(where)) cards.push({ line, id: attributes.id, sides: [] });
      else if (where === 'kvtml/identifiers/identifier') locales.push('');
      else if (path[1] === 'lessons' && name === 'container') openLessons.push('');
      else if (path[1] === 'lessons' && name === 'entry') lessonOfCard.set(attributes.id, openLessons.at(-1) ?? '');
      else if (SIDE_PATHS.includes(where)) {
        const sides = cards.at(-1)?.sides ?? [];
        // Version 1 keeps the language in `l`, and the comment in `r`, for remark.
        if (attributes.l && cards.length === 1) locales[sides.length] = attributes.l;
        sides.push({ text: '', comment: attributes.r ?? '' });
      }
    },
    text(content, path) {
      const where = pathOf(path);
      const side = cards.at(-1)?.sides.at(-1);
      if (side && TEXT_PATHS.includes(where)) side.text += content;
      else if (side && where === COMMENT_PATH) side.comment += content;
      else if (where === 'kvtml/information/title') title += content;
      else if (where === 'kvtml/identifiers/identifier/locale') locales[locales.length - 1] += content;
      else if (path[1] === 'lessons' && path.at(-1) === 'name') openLessons[openLessons.length - 1] += content;
    },
    close(name, path) {
      if (path[1] === 'lessons' && name === 'container') openLessons.pop();
    },
  });

  const answerSide = cards.some(({ sides }) => !isBlank(sides[0]?.text ?? '')) ? 0 : 1;
  const hasLessons = new Set(lessonOfCard.values()).size > 1;
  const width = cards.reduce((widest, { sides }) => Math.max(widest, sides.length), 2);
  checkSize(cards.length, cards.length * width);
  const rows = cards.map(({ line, id, sides }) => {
    const { comment = '' } = sides[answerSide] ?? {};
    // The last column is the clue: the comment, or else the next translation.
    const texts = Array.from({ length: width }, (_, at) => sides[at]?.text ?? '');
    const cells = [...texts, isBlank(comment) ? (texts[answerSide + 1] ?? '') : comment];
    return { line, cells, group: hasLessons ? lessonOfCard.get(id) : undefined };
  });
  const roles: Role[] = Object.assign([], { [answerSide]: 'answer', [width]: 'clue' });
  const language = hasChosenColumns ? undefined : locales[answerSide]?.trim();
  return { format: 'kvtml', title, language, sections: [{ rows, names: null, roles }] };
}

const ROOTS = new Map<string, 'old-office' | 'web-page'>([
  ['Workbook', 'old-office'],
  ['html', 'web-page'],
]);
