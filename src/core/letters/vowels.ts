import { withoutAccents } from './accents.ts';

const VOWELS = [
  'aeiouəɛɔɩʊɨʉ',
  'аеиоуыэюяієәөүұӕ',
  'αεηιουω',
  'աեէըիոօ',
  'აეიოუ',
  // Hebrew and Arabic script write few vowels. These are the letters that stand for them.
  'אוי',
  'اويیىےەۆۇۈېێ',
  'あいうえお',
  'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ',
  // Thai and Lao vowels that have a tile of their own.
  'ะาเแโใไະາເແໂໃໄ',
].join('');

/** The independent vowels of Sinhala, Myanmar and Khmer. */
const OTHER_VOWELS = /[\u0d85-\u0d96\u1021-\u102a\u17a3-\u17b3]/;

/** Unicode lays the nine scripts from Devanagari to Malayalam out alike. */
function isIndicVowel(letter: string): boolean {
  const code = letter.charCodeAt(0);
  const place = code % 0x80;
  return code >= 0x900 && code < 0xd80 && ((place >= 0x04 && place <= 0x14) || place === 0x60 || place === 0x61);
}

export function isVowelIn(extraVowels: string, key: string): boolean {
  const base = withoutAccents(key, 'йўئ');
  return (VOWELS + extraVowels).includes(base) || isIndicVowel(base) || (base > '\u0d00' && OTHER_VOWELS.test(base));
}
