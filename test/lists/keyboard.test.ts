import { expect, test } from 'vitest';
import { keyboardFor, likelyLanguage, listScripts, namedLanguage } from '../../src/lists/list-letters.ts';

const list = (answers) => answers.split(' ').map((answer) => ({ answer, clue: '', category: '' }));

test.each([
  ['cat dog', { lang: 'en' }, 'qwertyuiop asdfghjkl zxcvbnm'],
  ['kissa koira', { lang: 'fi' }, 'qwertyuiopå asdfghjklöä zxcvbnm'],
  ['maçã pão', { lang: 'pt-BR' }, 'qwertyuiop asdfghjkl zxcvbnm'],
  ['maçã pão', { lang: 'pt', accents: 'strict' }, 'qwertyuiop asdfghjklç zxcvbnm áàâãéêíóòôõú'],
  ['кот пёс', { lang: 'ru' }, 'йцукенгшщзхъ фывапролджэ ячсмитьбю'],
  ['котка куче', { lang: 'bg' }, 'абвгдежзий клмнопрсту фхцчшщъьюя'],
  ['كتاب قلم', { lang: 'ar' }, 'ءاآبةتثجحخد ذرزسشصضطظع غفقكلمنهوي'],
  ['мачка пас', { lang: 'sr' }, 'абвгдђежзи јклљмнњопр стћуфхцчџш'],
  ['mačka pas', { lang: 'sr' }, 'qwertyuiop asdfghjkl zxcvbnm čćđšž'],
  ['γάτα σκύλος', { lang: 'en' }, 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ'],
  ['מים', { lang: 'he' }, 'אבגדהוזחטיכ למנסעפצקרשת'],
  ['猫 狗', { lang: 'zh' }, '狗猫'],
  ['猫', { lang: 'zh' }, ''],
  ['þorn cat', { lang: 'en' }, 'qwertyuiop asdfghjkl zxcvbnm þ'],
  ['þorn', { lang: 'en' }, 'qwertyuiop asdfghjkl zxcvbnm'],
])('the keyboard for %s with %j', (answers, options, rows) => {
  const keyboard = keyboardFor(list(answers), options);
  expect(keyboard.map((row) => row.join('')).join(' ')).toBe(rows);
});

test('a letter that only one word of a long list holds has a key', () => {
  expect(keyboardFor(list(`cat þorn${' dog'.repeat(20_000)}`), { lang: 'en' }).flat()).toContain('þ');
});

test.each([
  ['тихий дом', 'en', 'ru'],
  ['тихий дом', 'bg', 'bg'],
  ['сыр дом', 'uk', 'ru'],
  ['кіт їжак', 'fi', 'uk'],
  ['љубав кућа', 'ru', 'sr'],
  ['ќеса', 'en', 'mk'],
  ['ljubav kuća', 'sr', 'sr-Latn'],
  ['Italy France', 'tr', 'en'],
  ['Italy Curaçao', 'tr', 'en'],
  ['Irmak ışık', 'tr', 'tr'],
  ['göz elma', 'tr', 'tr'],
  ['cat dog', 'ru', 'en'],
  ['cat dog', 'pt-BR', 'pt-BR'],
  ['한글', 'en', 'ko'],
  ['日本語 ねこ 東京', 'en', 'ja'],
  ['东京', 'en', 'zh'],
  ['پنجره گربه', 'en', 'fa'],
  ['کتاب پدر', 'en', 'fa'],
  ['ъгъл котка', 'en', 'bg'],
  ['подъезд кот', 'en', 'ru'],
  ['מים', 'ar', 'he'],
])('the list %s under the locale %s is in %s', (answers, locale, lang) => {
  expect(likelyLanguage(list(answers), locale)).toBe(lang);
});

test('a language that was named stays, in the script of the list', () => {
  expect(namedLanguage(list('Italy'), 'tr')).toBe('tr');
  expect(namedLanguage(list('тихий'), 'en')).toBe('en-Cyrl');
});

test('a list uses the script of any of its letters', () => {
  expect(listScripts(list('cat ねコ 猫 ˆ1'))).toEqual(['Hani', 'Kana', 'Latn']);
});
