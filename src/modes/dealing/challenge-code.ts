import { MAX_LIMIT } from '../../engine/hangman/types.ts';
import { isLanguageTag } from '../../engine/languages.ts';
import type { AccentMode } from '../../engine/letters.ts';
import { checkAnswer, tidyText } from '../../words/reader/tidy.ts';
import { CODE_KINDS, codeCommand, fromCode, toCode } from './code-text.ts';

export interface Challenge {
  readonly answer: string;
  readonly clue: string;
  readonly lang: string;
  readonly accents?: AccentMode | undefined;
  readonly limit: number;
}

export function encodeChallenge({ answer, clue, lang, accents, limit }: Challenge): string {
  const words = [lang, answer, clue].join('\n').trimEnd();
  return toCode({ kind: CODE_KINDS.challenge, accents, body: Buffer.concat([Buffer.of(limit), Buffer.from(words)]) });
}

export function challengeCommand(challenge: Challenge): string {
  return codeCommand(encodeChallenge(challenge));
}

/** The challenge in a code, or undefined if it holds none. */
export function decodeChallenge(code: string): Challenge | undefined {
  const coded = fromCode(code);
  if (coded?.kind !== CODE_KINDS.challenge) return undefined;
  const [limit = 0] = coded.body;
  const [lang = '', typed = '', clue = ''] = coded.body.toString('utf8', 1).split('\n');
  const checked = checkAnswer(typed);
  if (!('answer' in checked) || !isLanguageTag(lang) || limit > MAX_LIMIT) return undefined;
  return { answer: checked.answer, clue: tidyText(clue), lang, accents: coded.accents, limit };
}
