import { SCRIPT_LANGUAGES } from './cldr.ts';
import { isLetter, tilesOf } from './tiles.ts';

/** A script's ISO 15924 code, such as `Cyrl`. `Kana` is both kinds of kana. */
export type Script = string;

export const LATIN = 'Latn';
const UNKNOWN = 'Zzzz';

const patterns = new Map<Script, RegExp>();
const known = new Map<string, Script>();

function isIn(script: Script, letter: string): boolean {
  const pattern = patterns.get(script) ?? new RegExp(`^\\p{Script_Extensions=${script}}`, 'u');
  patterns.set(script, pattern);
  return pattern.test(letter);
}

export function scriptOf(letter: string): Script {
  if (letter < '\u02b0') return LATIN;
  if (letter >= '\u3041' && letter < '\u3100') return 'Kana';
  const script = known.get(letter) ?? Object.keys(SCRIPT_LANGUAGES).find((code) => isIn(code, letter)) ?? UNKNOWN;
  known.set(letter, script);
  return script;
}

/** The script that most of some letters are in. Japanese is told from Chinese by any kana at all. */
export function mainScript(counts: Iterable<readonly [letter: string, count: number]>): Script {
  const totals = new Map<Script, number>();
  for (const [letter, count] of counts) totals.set(scriptOf(letter), (totals.get(scriptOf(letter)) ?? 0) + count);
  const [script = LATIN] = [...totals].sort((a, b) => b[1] - a[1])[0] ?? [];
  return script === 'Hani' && totals.has('Kana') ? 'Kana' : script;
}

/** The script that most of a text is in. */
export function scriptOfText(text: string): Script {
  return mainScript([...text].filter(isLetter).map((letter) => [letter, 1]));
}

/** Every script that a text has a letter of. */
export function scriptsOf(text: string): Script[] {
  const letters = tilesOf([...new Set(text)].join(' ')).filter(isLetter);
  return [...new Set(letters.map(scriptOf))].sort();
}

/** Whether a text has a letter of none of these scripts, as it has when typed on the wrong keyboard layout. */
export function hasOtherScript(text: string, scripts: readonly Script[]): boolean {
  return scriptsOf(text).some((script) => !scripts.includes(script));
}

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

/** Characters that are one letter, written by place in the word or by which keyboard was at hand. */
export const FORMS = ['σς', 'כך', 'מם', 'נן', 'פף', 'צץ', 'șş', 'țţ', 'كک', 'يیى', 'هہھ', 'اٱ', 'əǝ'];

const SMALL_KANA = 'ぁぃぅぇぉっゃゅょゎゕゖ';
const LARGE_KANA = 'あいうえおつやゆよわかけ';
const KATAKANA_OFFSET = 0x60;

/** Katakana as hiragana, and small kana at full size. */
export function plainKana(character: string): string {
  const code = character.charCodeAt(0);
  const isKatakana = (code >= 0x30a1 && code <= 0x30f6) || code === 0x30fd || code === 0x30fe;
  const hiragana = isKatakana ? String.fromCharCode(code - KATAKANA_OFFSET) : character;
  return LARGE_KANA[SMALL_KANA.indexOf(hiragana)] ?? hiragana;
}

/**
 * The form that a language writes a lower-case character in. Forms that are both its own letters stay apart, as
 * Uyghur's ى and ي do.
 */
export function usualForm(character: string, language: { own: string; characters: string }): string {
  const forms = FORMS.find((group) => group.includes(character));
  if (!forms) return plainKana(character);
  if (language.own.includes(character)) return character;
  const firstIn = (letters: string): string | undefined => [...forms].find((form) => letters.includes(form));
  return firstIn(language.own) ?? firstIn(language.characters) ?? forms.charAt(0);
}
