import { isLanguageTag } from '../core/letters/languages.ts';
import { hasPack, resolveLanguage } from '../core/packs.ts';

/** The language that the system asks for, read as gettext reads it. */
export function localeLanguage({ LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env): string {
  // Windows has no such variables. Elsewhere Intl would only repeat them, slowly.
  const system = (): string => (process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '');
  const locale = LC_ALL || LC_MESSAGES || LANG || system();
  const preferred = locale === 'C' || locale === 'POSIX' ? [] : LANGUAGE.split(':').filter(isLanguageTag);
  const [first = 'en', ...rest] = (preferred.length > 0 ? preferred : [locale].filter(isLanguageTag)).map(
    resolveLanguage,
  );
  // English stands in for a missing pack anyway, so `de:en` keeps German's letters for the player's own lists.
  const translated = [first, ...rest].find(hasPack);
  return translated === undefined || translated === 'en' ? first : translated;
}
