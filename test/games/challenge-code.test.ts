import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeChallenge } from '../../src/games/hangman/challenge.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { readCode } from '../../src/player/player.ts';

const decodeChallenge = (code) => readCode(code, nodePlatform).request;

const challenge = { answer: 'Hyvää yötä', clue: 'Illalla', lang: 'fi', accents: 'fold', limit: 4 };

test('a code of this version always opens', () => {
  expect(decodeChallenge('7GTY5-YSZ3C-EMTM2-5SGT6-X8M31-MMRPT-K6BJ8-TH3GQ-YKJ1X-ZZFR0')).toEqual(challenge);
});

test('any challenge survives its code, in any case and spacing', () => {
  const word = fc.string({ unit: fc.constantFrom(...'aZäçж寿'), minLength: 1, maxLength: 30 });
  const any = fc.record({
    answer: word,
    clue: fc.oneof(fc.constant(''), word),
    lang: fc.constantFrom('en', 'fil'),
    accents: fc.constantFrom(undefined, 'strict', 'fold'),
    limit: fc.nat(99),
  });
  fc.assert(
    fc.property(any, (sent) => {
      expect(decodeChallenge(encodeChallenge(sent).toLowerCase().replaceAll('-', ' '))).toEqual(sent);
    }),
  );
});

test('every wrong, missing, extra or swapped character is refused', () => {
  const code = encodeChallenge({ answer: 'otter', clue: '', lang: 'en', limit: 6 }).replaceAll('-', '');
  expect(code.length).toBeLessThan(25);
  const mistyped = [...code].flatMap((_, i) => [
    code.slice(0, i) + code.slice(i + 1),
    code.slice(0, i) + code.charAt(i + 1) + code[i] + code.slice(i + 2),
    ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ!'].flatMap((typo) =>
      [0, 1].map((cut) => code.slice(0, i) + typo + code.slice(i + cut)),
    ),
  ]);
  expect([...mistyped, '', `${code}0`].filter((typed) => typed !== code && decodeChallenge(typed))).toEqual([]);
});

test('a forged code brings no control codes', () => {
  expect(decodeChallenge(encodeChallenge({ ...challenge, answer: 'a\x1b[2J' }))).toBeUndefined();
  expect(decodeChallenge(encodeChallenge({ ...challenge, clue: 'a\x1b[2Jb' })).clue).toBe('ab');
});
