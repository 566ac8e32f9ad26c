import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { pageText } from '../../scripts/build/page/bundle.ts';
import { briefLanguages } from '../../scripts/build/page/languages.ts';
import { namesInUse } from '../../scripts/build/page/sentences.ts';
import { ALPHABETS } from '../../src/core/letters/cldr.ts';
import { FORMS } from '../../src/core/letters/forms.ts';
import { languageOf } from '../../src/core/letters/languages.ts';
import { createLetters } from '../../src/core/letters/letters.ts';
import { packLanguages } from '../../src/lists/pack-files.ts';

const load = (code) => import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);

test("in every language, the page's short table gives a letter the same key as the host's whole one", async () => {
  const brief = await load(briefLanguages());
  for (const tag of [...Object.keys(ALPHABETS), 'pt-BR', 'sv_SE.UTF-8', 'sr-Latn-RS', 'xx']) {
    const [whole, short] = [languageOf(tag), brief.languageOf(tag)].map((language) => createLetters(language));
    const sample = [...languageOf(tag).characters, ...FORMS.join(''), ...'IİéäñßyЙў'];
    const read = ({ key, upper, isVowel }) =>
      sample.map((letter) => `${key(letter)}${upper(letter)}${isVowel(letter)}`).join();
    expect(read(short), tag).toBe(read(whole));
    expect(short.language.tones, tag).toBe(whole.language.tones);
  }
});

/** What an entry says. Its arguments pass for a number, a name, a seat and a list of them. */
function said(entry) {
  if (typeof entry === 'object')
    return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, said(inner)]));
  if (typeof entry !== 'function') return entry;
  return [1, 2, [], ['Ana']].map((argument) => {
    try {
      return entry(argument, argument, argument);
    } catch {
      return 'not its kind of argument';
    }
  });
}

test.each(packLanguages())('the page in %s keeps every sentence that its code names, unchanged', async (lang) => {
  const { output } = await build({ input: 'src/web/text.ts', plugins: [pageText(lang)], write: false });
  const kept = said((await load(output[0].code)).text);
  const whole = said((await import(`../../src/text/catalogues/${lang}/page.ts`)).text);
  const names = namesInUse();
  for (const [topic, entries] of Object.entries(whole)) {
    for (const key of Object.keys(entries).filter((key) => names.has(key)))
      expect(kept[topic][key], `${topic}.${key}`).toEqual(entries[key]);
  }
  expect(kept.hangman.evilNotice).toBeUndefined();
  expect(kept.hangman.miss).toEqual(whole.hangman.miss);
});
