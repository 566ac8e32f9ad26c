import { graphemes } from '../../core/letters/tiles.ts';
import { fitHeadline, type Headline } from '../art/lettering.ts';

const LEAST_LETTERS = 5;

/**
 * A name in block letters of so many rows, with one more for an accent. A long one loses its end sooner than be the
 * only one in small print.
 */
export function fitName(name: string, width: number, rows: number, isAscii: boolean): Headline | undefined {
  const characters = graphemes(name);
  for (let length = characters.length; length >= Math.min(characters.length, LEAST_LETTERS); length--) {
    const shown = length < characters.length ? `${characters.slice(0, length).join('').trimEnd()}.` : name;
    const headline = fitHeadline(shown, width, rows, isAscii, 1);
    if (headline) return headline;
  }
  return undefined;
}
