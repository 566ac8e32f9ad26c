import { CODE_KINDS, type Coded, codeCommand, toCode } from '../../core/code-text.ts';
import { isLanguageTag } from '../../core/letters/languages.ts';
import type { AccentMode } from '../../core/letters/letters.ts';
import { keyboardFor } from '../../lists/keyboard.ts';
import { checkAnswer, tidyText } from '../../lists/reader/tidy.ts';
import type { Mode } from '../module.ts';
import { BOARD_SETTINGS } from './modes.ts';
import { type HangmanTypes, MAX_LIMIT } from './rules/types.ts';

/** A word that a friend has set, at this keyboard or in a code. */
export const challenge: Mode<HangmanTypes, Challenge> = {
  homePlace: 8,
  keeps: BOARD_SETTINGS,
  deal(supply, { answer, clue, ...sent }) {
    const entries = [{ answer, clue, category: '' }];
    const rules = { ...sent, lang: supply.languageOf(entries, sent.lang) };
    const setup = { ...rules, keyboard: keyboardFor(entries, rules), entries };
    return { setup, about: { pack: 'standard' }, isSavedAtOnce: true };
  },
  fromCode: decodeChallenge,
};

export interface Challenge {
  readonly answer: string;
  readonly clue: string;
  readonly lang: string;
  readonly accents?: AccentMode | undefined;
  readonly limit: number;
}

export function encodeChallenge({ answer, clue, lang, accents, limit }: Challenge): string {
  const words = [lang, answer, clue].join('\n').trimEnd();
  return toCode({
    kind: CODE_KINDS.challenge,
    accents,
    body: Uint8Array.of(limit, ...new TextEncoder().encode(words)),
  });
}

export function challengeCommand(challenge: Challenge): string {
  return codeCommand(encodeChallenge(challenge));
}

function decodeChallenge(coded: Coded): Challenge | undefined {
  if (coded.kind !== CODE_KINDS.challenge) return undefined;
  const [limit = 0] = coded.body;
  const [lang = '', typed = '', clue = ''] = new TextDecoder().decode(coded.body.subarray(1)).split('\n');
  const checked = checkAnswer(typed);
  if (!('answer' in checked) || !isLanguageTag(lang) || limit > MAX_LIMIT) return undefined;
  return { answer: checked.answer, clue: tidyText(clue), lang, accents: coded.accents, limit };
}
