import type { AnyClient } from '../../core/client.ts';
import { CODE_KINDS, type Coded, codeCommand, toCode } from '../../core/code-text.ts';
import { isLanguageTag } from '../../core/letters/languages.ts';
import type { AccentMode } from '../../core/letters/letters.ts';
import { keyboardFor } from '../../lists/list-letters.ts';
import { checkAnswer, tidyText } from '../../lists/reader/tidy.ts';
import type { Menu, Step } from '../../player/menus/page.ts';
import type { Mode } from '../module.ts';
import { BOARD_SETTINGS } from './modes.ts';
import { type HangmanTypes, MAX_LIMIT } from './rules/types.ts';

/** A word that a friend has set, at this keyboard or in a code. */
export const challenge: Mode<HangmanTypes, Challenge> = {
  isForFriends: true,
  ignoresLists: true,
  setUp: () => ({ open: secretMenu }),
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

const MAX_CLUE_LENGTH = 120;

/** Asks for a secret word, then its clue, then how it is to reach the friend. */
export const secretMenu: Menu = ({ text }) => ({
  type: 'question',
  kind: 'hidden',
  title: text.modes.challenge.label,
  question: text.challenge.askSecret,
  onAnswer(typed) {
    const checked = checkAnswer(typed);
    return 'answer' in checked ? { open: clueMenu(checked.answer) } : { refuse: text.challenge.unplayable };
  },
});

function clueMenu(answer: string): Menu {
  return ({ player, text }) => {
    const { lang, accents, limit } = player.profile.settings;
    return {
      type: 'question',
      title: text.modes.challenge.label,
      question: text.challenge.askClue,
      maxLength: MAX_CLUE_LENGTH,
      fallback: '',
      onAnswer: (clue) => ({ open: deliveryMenu({ answer, clue: tidyText(clue), lang, accents, limit }) }),
    };
  };
}

function deliveryMenu(secret: Challenge): Menu {
  return ({ player, text, lineManner }) => {
    const [title, say] = [text.modes.challenge.label, text.challenge];
    const handOver = (): Step => ({ play: player.games.start('challenge', secret) as AnyClient });
    const makeCode = (): Step => ({
      open: () => ({ type: 'text', title, lines: () => [say.send], code: challengeCommand(secret) }),
    });
    // A pipe may answer too. With no more input there is nobody to hand over to, and a code keeps the word.
    const onAnswer = (typed: string): Step => (typed === '' ? handOver() : makeCode());
    if (lineManner) return { type: 'question', title, question: say.askWay, fallback: 'c', onAnswer };
    const rows = [
      { label: say.handOver, onEnter: handOver },
      { label: say.makeCode, onEnter: makeCode },
    ];
    return { type: 'rows', title, rows };
  };
}

export function encodeChallenge({ answer, clue, lang, accents, limit }: Challenge): string {
  const words = [lang, answer, clue].join('\n').trimEnd();
  const body = Uint8Array.of(limit, ...new TextEncoder().encode(words));
  return toCode({ kind: CODE_KINDS.challenge, accents, body });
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
