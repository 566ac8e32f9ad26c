import type { Letters } from '../core/letters/letters.ts';
import type { Tile } from '../core/letters/tiles.ts';
import { isLetter } from '../core/letters/tiles.ts';
import { missed } from '../games/hangman/rules/board.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';

export interface Position {
  readonly tiles: readonly Tile[];
  readonly missed: readonly string[];
  /** The letters that hit. The board tells them too, unless it shows a cluster of several. */
  readonly hit?: readonly string[];
  readonly wrongWords: readonly string[];
  readonly mistakesLeft: number;
  /** The words of the category that the board shows, as `plainText` gives them. */
  readonly favoured?: ReadonlySet<string>;
}

/** A stretch of the board that one entry of a lexicon can fill. */
export interface Slot {
  readonly start: number;
  readonly tiles: readonly Tile[];
  readonly followsApostrophe: boolean;
}

export function positionOf({ tiles, turns, limit, mistakes }: HangmanView): Position {
  const hit = turns.filter(({ type, outcome }) => type === 'letter' && outcome === 'hit').map(({ text }) => text);
  const [letters, wrongWords] = [missed(turns, 'letter'), missed(turns, 'word')];
  return { tiles, missed: letters, hit, wrongWords, mistakesLeft: limit - mistakes };
}

/** The words of the board that still have a hidden tile. */
export function openSlots(tiles: readonly Tile[]): Slot[] {
  return wordSlots(tiles).filter((slot) => slot.tiles.includes(null));
}

/** Anything that is not a letter ends a word. */
export function wordSlots(tiles: readonly Tile[]): Slot[] {
  const slots: Slot[] = [];
  let start = 0;
  for (let end = 0; end <= tiles.length; end++) {
    const tile = tiles[end];
    if (tile === null || (tile !== undefined && isLetter(tile))) continue;
    const word = tiles.slice(start, end);
    const followsApostrophe = start > 1 && tiles[start - 2] !== ' ' && plainMarks(tiles[start - 1] ?? '') === "'";
    if (word.length > 0) slots.push({ start, tiles: word, followsApostrophe });
    start = end + 1;
  }
  return slots;
}

/** The keys that no hidden tile can hold: a guess turns all of its tiles, so a shown letter is ruled out too. */
export function triedKeys(tiles: readonly Tile[], guessed: readonly string[], letters: Letters): Set<string> {
  const shown = tiles.filter((tile) => tile !== null).filter((tile) => letters.keys(tile).length === 1);
  return new Set([...shown, ...guessed].map(letters.key));
}

export function triedIn({ tiles, missed, hit = [] }: Position, letters: Letters): Set<string> {
  return triedKeys(tiles, [...missed, ...hit], letters);
}

/** Text as a lexicon keeps it: composed, in lower case, with the apostrophe that a keyboard has. */
export function plainText(text: string, { language }: Letters): string {
  const dotted = text.normalize('NFC').replaceAll('İ', 'i');
  return plainMarks(language.own.includes('ı') ? dotted.replaceAll('I', 'ı') : dotted).toLowerCase();
}

export function plainMarks(text: string): string {
  return text.replace(/[’ʼ]/g, "'");
}
