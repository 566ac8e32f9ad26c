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
