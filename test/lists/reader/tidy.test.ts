import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isLetter } from '../../../src/core/letters/tiles.ts';
import { checkAnswer, tidyCategory, tidyText } from '../../../src/lists/reader/tidy.ts';

describe('checkAnswer', () => {
  test.each([
    ['cafe\u0301', 'café'],
    ['\u00a0ice \u202f\tcream\u3000', 'ice cream'],
    ['\ufeffot\u200bt\u00ader\u200e', 'otter'],
    ['ot\u200dter', 'otter'],
    ['\u202aotter\u202c', 'otter'],
    ['می\u200cخواهم', 'می\u200cخواهم'],
    ['ශ්\u200dරී', 'ශ්\u200dරී'],
    ['ISO9000', 'ISO9000'],
    ['комп’ютер', 'комп’ютер'],
    ['e\u0301'.repeat(200), 'é'.repeat(200)],
    ['𐐀'.repeat(200), '𐐀'.repeat(200)],
  ])('accepts case %#', (text, answer) => {
    expect(checkAnswer(text)).toEqual({ answer });
  });

  test.each([
    ['', 'no-letter'],
    ['1º', 'no-letter'],
    ['\u3164', 'no-letter'],
    ['snake_case', 'underscore'],
    ['\x1b[31mred', 'control'],
    ['a\x9bb', 'control'],
    ['a\u202eb', 'control'],
    ['a\ud800', 'control'],
    ['a'.repeat(201), 'too-long'],
    [`a${'\u0301\u0316'.repeat(500_000)}`, 'too-long'],
  ])('refuses case %#', (text, reason) => {
    expect(checkAnswer(text)).toEqual({ reason });
  });

  test('takes a single character only as a letter in NFC', () => {
    const wrong = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).filter((character) => {
      const checked = checkAnswer(character);
      return 'answer' in checked && !(isLetter(checked.answer) && checked.answer === character.normalize('NFC'));
    });
    expect(wrong).toEqual([]);
  });
});

describe('tidyText', () => {
  test.each([
    ['\x1b[1;31mred\x1b[0m fox', 'red fox'],
    ['\x1b]0;title\x07fox', 'fox'],
    ['\x1b]8;;link\x1b\\fox\x1b]8;;\x1b\\', 'fox'],
    ['\x9b2Jfox\0', 'fox'],
    ['two\r\nlines\u2028here', 'two lines here'],
    ['\u202eevil\u2066', 'evil'],
    ['👩‍🚒 ❤️‍🔥', '👩‍🚒 ❤️‍🔥'],
  ])('mends %j', (text, tidy) => {
    expect(tidyText(text)).toBe(tidy);
  });

  test('cuts long text between characters', () => {
    expect(tidyText('😀'.repeat(1000))).toBe(`${'😀'.repeat(249)}…`);
    expect(tidyCategory('a'.repeat(81))).toBe(`${'a'.repeat(79)}…`);
  });
});

test('tidy text is printable, and tidying it again changes nothing', () => {
  const awkward = fc.constantFrom(...'ae \t\x1b[]\u0301\u200b\u200c\u200d\u202e\ufe0fی😀', '\ud83d', '\ude00');
  const unit = fc.oneof(awkward, awkward, fc.string({ unit: 'binary', maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const tidy = tidyText(text);
      expect(tidy).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^ | $| {2}/u);
      expect(tidyText(tidy)).toBe(tidy);
      const checked = checkAnswer(text);
      if ('answer' in checked) expect(checkAnswer(checked.answer)).toEqual(checked);
    }),
    { numRuns: 5000 },
  );
});
