import type { Role } from '../choices.ts';
import { checkSize, type ListDocument } from '../document.ts';
import { isBlank } from '../traits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { child, findAll, parseXml, textOf, type XmlElement } from './xml.ts';

/** KHangMan's and Parley's format, versions 1 and 2. Translations go by position, since writers number them freely. */
export function readKvtml(text: string, hasChosenColumns: boolean): ListDocument {
  const root = parseXml(text);
  if (root?.name !== 'kvtml') throw new FileRefusal({ type: root?.name === 'Workbook' ? 'old-office' : 'not-a-list' });
  const lessons = new Map<string | undefined, string>();
  for (
    let level = findAll(child(root, 'lessons'), 'container');
    level.length > 0;
    level = level.flatMap((outer) => findAll(outer, 'container'))
  )
    for (const lesson of level)
      for (const { attributes } of findAll(lesson, 'entry')) lessons.set(attributes.id, textOf(child(lesson, 'name')));
  const hasLessons = new Set(lessons.values()).size > 1;

  const cards = findAll(child(root, 'entries') ?? root, 'entry', 'e');
  const sidesOf = (card: XmlElement | undefined): XmlElement[] => findAll(card, 'translation', 'o', 't');
  const wordOf = (side: XmlElement | undefined): string => textOf(child(side, 'text') ?? side);
  const first = cards.some((card) => !isBlank(wordOf(sidesOf(card)[0]))) ? 0 : 1;
  const width = cards.reduce((widest, card) => Math.max(widest, sidesOf(card).length), 2);
  checkSize(cards.length, cards.length * width);
  const rows = cards.map((card) => {
    const sides = sidesOf(card);
    const words = Array.from({ length: width }, (_, at) => wordOf(sides[at]));
    // Version 1 keeps the comment in `r`, for remark, and the language in `l`.
    const comment = (sides[first]?.attributes.r ?? textOf(child(sides[first], 'comment'))).trim();
    const group = hasLessons ? lessons.get(card.attributes.id) : undefined;
    return { line: card.line, cells: [...words, comment || (words[first + 1] ?? '')], group };
  });
  const roles: Role[] = Object.assign([], { [first]: 'answer', [width]: 'clue' });
  const locale = sidesOf(cards[0])[first]?.attributes.l ?? textOf(child(findAll(root, 'identifier')[first], 'locale'));
  return {
    format: 'kvtml',
    title: root.attributes.title ?? textOf(child(child(root, 'information'), 'title')),
    language: hasChosenColumns ? undefined : locale.trim(),
    sections: [{ rows, names: null, roles }],
  };
}
