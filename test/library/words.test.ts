import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailyWord, loadPack, readWordList } from '../../src/library/words.ts';
import { scratchFolder } from '../scratch.ts';

test("a pack is the caller's own copy, in any spelling of its language", async () => {
  const pack = await loadPack('pt_BR.UTF-8');
  expect(pack).toContainEqual({ answer: 'forró', clue: 'Pede sanfona, zabumba e triângulo', category: 'Música' });
  pack[0].answer = 'changed';
  expect((await loadPack('pt-BR', 'standard'))[0].answer).toBe('elefante');
});

test('a day is a date or a local moment', async () => {
  const entry = await dailyWord('2026-12-27', 'en');
  expect(entry.answer).toBe('torpedo');
  entry.answer = 'changed';
  expect((await dailyWord(new Date(2026, 11, 27, 23, 59))).answer).toBe('torpedo');
});

test('a file is read as the game reads it, or as the options say', async () => {
  const file = join(scratchFolder(), 'pets.csv');
  writeFileSync(file, 'word,clue,category\ncat,Purrs,Pets\n');
  expect(await readWordList(file)).toEqual([{ answer: 'cat', clue: 'Purrs', category: 'Pets' }]);
  expect((await readWordList(file, { columns: 'clue,answer' }))[0]).toMatchObject({ answer: 'Purrs', clue: 'cat' });
});

test.each([
  [() => loadPack('sv', 'kids'), /no built-in words in "sv". Choose from: en,/],
  [() => loadPack('en', '../pars'), /pack must be one of/],
  [() => loadPack(), /lang must be a string/],
  [() => dailyWord('2027-02-30'), /real date/],
  [() => dailyWord(new Date('never')), /real date/],
  [() => readWordList(5), /file must be a string/],
  [() => readWordList('a.txt', null), /options must be an object/],
  [() => readWordList('no-such-file.txt'), /no-such-file.txt/],
])('rejects %s', async (call, message) => {
  await expect(call()).rejects.toThrow(message);
});
