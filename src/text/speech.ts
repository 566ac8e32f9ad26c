import { boardText, isLetter, type Tile, wordPlaces } from '../core/letters/tiles.ts';
import type { GameText } from './catalogue.ts';

/** A board as short as speech can make it: "2 words. Word 1, six letters: 2 blanks, T, T, 2 blanks. Word 2: go". */
export function spokenBoard(tiles: readonly Tile[], upper: (letter: string) => string, text: GameText): string {
  const { speech } = text;
  if (!tiles.includes(null)) return boardText(tiles);
  const words = wordPlaces(tiles).map((places) => places.map((place) => tiles[place] ?? null));
  const spelled = (word: readonly Tile[]): string => {
    const size = speech.letters(word.filter((tile) => tile === null || isLetter(tile)).length);
    return `${size}: ${spokenTiles(word, upper, text).join(', ')}`;
  };
  if (words.length === 1) return spelled(tiles);
  const sentences = words.map((word, i) =>
    word.includes(null) ? `${speech.word(i + 1)}, ${spelled(word)}` : `${speech.word(i + 1)}: ${boardText(word)}`,
  );
  return [speech.words(words.length), ...sentences].join('. ');
}

function spokenTiles(word: readonly Tile[], upper: (letter: string) => string, { speech }: GameText): string[] {
  const names = new Map(Object.entries(speech.marks));
  return word.flatMap((tile, i) => {
    if (tile !== null) return names.get(tile) ?? upper(tile);
    if (word[i - 1] === null) return [];
    const end = word.findIndex((other, place) => place > i && other !== null);
    return speech.blanks((end < 0 ? word.length : end) - i);
  });
}
