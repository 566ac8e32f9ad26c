// Letters with a stroke or a ligature, which Unicode does not decompose.
const BASE_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 's',
  œ: 'o',
  æ: 'a',
};
// The voicing marks of kana make another letter, not an accented one.
const ACCENT = /(?![\u3099\u309a])\p{M}/gu;

/** A lower-case letter's base letter, unless it is one of `own`. */
export function withoutAccents(letter: string, own: string): string {
  if (letter < '\x80' && letter.length === 1) return letter;
  if (own.includes(letter)) return letter;
  const parts = letter.normalize('NFD');
  const base = parts.replace(ACCENT, '').normalize('NFC');
  // Vietnamese ấ is the letter â with a tone.
  const ownLetter = parts
    .match(ACCENT)
    ?.map((accent) => (base + accent).normalize('NFC'))
    .find((composed) => own.includes(composed));
  return ownLetter ?? (own.includes(base) ? undefined : BASE_LETTERS[base]) ?? (base || letter);
}
