import type { VNode } from 'preact';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { text } from '../text.ts';

const MOST_HEARTS = 10;

export function Lives({ word: { lives, limit, mistakes } }: { readonly word: HangmanView }): VNode {
  const hearts = limit < MOST_HEARTS ? '♥'.repeat(lives) + '♡'.repeat(limit + 1 - lives) : '♥';
  return (
    <p class="lives">
      {/* The selector keeps a heart from turning into an emoji. */}
      <span aria-hidden="true">{hearts.replaceAll('♥', '♥\ufe0e')}</span>
      <b>{text.hangman.lives(lives)}</b>
      <small>{text.hangman.mistakes(mistakes)}</small>
    </p>
  );
}
