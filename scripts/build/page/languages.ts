import { ALPHABETS } from '../../../src/core/letters/cldr.ts';
import { FORMS, usualForm } from '../../../src/core/letters/forms.ts';
import { LANGUAGE_OVERRIDES } from '../../../src/core/letters/language-overrides.ts';
import { languageOf } from '../../../src/core/letters/languages.ts';

/**
 * The source of the page's stand-in for engine/languages.ts, whose tables would fill half of the page. It knows only
 * which key a letter answers to and which keys are vowels: a page gets its alphabet from the host.
 */
export function briefLanguages(): string {
  const tags = [...Object.keys(ALPHABETS), ...Object.keys(LANGUAGE_OVERRIDES)];
  const rows = tags.map((tag) => [tag.toLowerCase(), rowOf(tag)] as const);
  const needed = rows.filter(([tag, row]) => row !== (tag.includes('-') ? rowOf(tag.replace(/-.*/, '')) : ''));
  return `
    const ROWS = ${JSON.stringify(Object.fromEntries(needed))};
    export const primaryLanguage = (tag) => tag.toLowerCase().replace(/[-_.@].*/s, '');
    export function languageOf(tag) {
      const row = ROWS[tag.toLowerCase().split(/[-_]/, 2).join('-')] ?? ROWS[primaryLanguage(tag)] ?? '';
      const [own, characters = '', extraVowels = '', tones = ''] = row.split('|');
      return { own, characters, extraVowels, tones, digraphs: [] };
    }`;
}

function rowOf(tag: string): string {
  const { own, characters, extraVowels, tones } = languageOf(tag);
  const usualForms = FORMS.flatMap(([first = '']) => {
    const usual = usualForm(first, { own: '', characters });
    return usual === first ? [] : usual;
  });
  return [own, usualForms.join(''), extraVowels, tones].join('|').replace(/\|+$/, '');
}
