// Korean is played in jamo, as the usual keyboard types them: ㄲ and ㅐ have keys, while ㅘ and ㄺ take two.

const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const MEDIALS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS = 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
// biome-ignore format: vowels, then consonants
const PAIRS: Readonly<Record<string, string>> = {
  ㅘ: 'ㅗㅏ', ㅙ: 'ㅗㅐ', ㅚ: 'ㅗㅣ', ㅝ: 'ㅜㅓ', ㅞ: 'ㅜㅔ', ㅟ: 'ㅜㅣ', ㅢ: 'ㅡㅣ',
  ㄳ: 'ㄱㅅ', ㄵ: 'ㄴㅈ', ㄶ: 'ㄴㅎ', ㄺ: 'ㄹㄱ', ㄻ: 'ㄹㅁ', ㄼ: 'ㄹㅂ', ㄽ: 'ㄹㅅ', ㄾ: 'ㄹㅌ', ㄿ: 'ㄹㅍ', ㅀ: 'ㄹㅎ', ㅄ: 'ㅂㅅ',
};

/** Each place in a syllable: its jamo, and the code of the first one's conjoining form. */
const PLACES = [
  { jamo: INITIALS, first: 0x1100 },
  { jamo: MEDIALS, first: 0x1161 },
  { jamo: FINALS, first: 0x11a8 },
] as const;

const typed = (jamo: string): string => PAIRS[jamo] ?? jamo;

/** In alphabetical order. */
export const JAMO = [...INITIALS, ...MEDIALS].filter((jamo) => !(jamo in PAIRS)).join('');

/** Spells every syllable out: 한글 is ㅎㅏㄴㄱㅡㄹ. */
export function toJamo(text: string): string {
  return text.replace(/[\u1100-\u11ff\u3131-\u3163\uac00-\ud7a3]/g, (character) =>
    Array.from(character.normalize('NFD'), (part) => {
      const code = part.charCodeAt(0);
      return typed(PLACES.map(({ jamo, first }) => jamo[code - first]).find(Boolean) ?? part);
    }).join(''),
  );
}

let syllable: RegExp | undefined;

/** Puts jamo back together. A consonant before a vowel opens the next syllable. */
export function toSyllables(text: string): string {
  const anyOf = (jamo: string): string => Array.from(jamo, typed).sort().reverse().join('|');
  syllable ??= new RegExp(`([${INITIALS}])(${anyOf(MEDIALS)})(?:(${anyOf(FINALS)})(?![${MEDIALS}]))?`, 'g');
  return text.replace(syllable, (_, ...parts: (string | undefined)[]) =>
    PLACES.map(({ jamo, first }, place) => {
      const index = Array.from(jamo, typed).indexOf(parts[place] ?? '');
      return index < 0 ? '' : String.fromCharCode(first + index);
    })
      .join('')
      .normalize('NFC'),
  );
}
