import { nameWords } from './column-names.ts';

const NAMED_IN = ['en', 'fi', 'pt', 'es', 'de', 'fr', 'sv'];
const LANGUAGES = `en fi pt es de fr sv it nl da no nb is et lv lt pl cs sk sl hr sr bs hu ro bg el ru uk be tr ar he fa
  hi bn ta ur th vi id ms fil ja ko zh la eo ca gl eu ga cy af sw sq mk ka hy`.split(/\s+/);
const CODE = /^([a-z]{2})(?:[-_][a-z]{2})?$/i;
const ALSO = { mandarin: 'zh', castellano: 'es', farsi: 'fa', tagalog: 'fil', eng: 'en', spa: 'es', fin: 'fi' };
// Finnish heads a column "suomeksi" or "englanniksi" as often as "suomi".
const FINNISH_STEMS = { suomeksi: 'fi', englanniksi: 'en', ruotsiksi: 'sv' };

let languageByName: Map<string, string> | undefined;

function allNames(): Map<string, string> {
  const names = new Map(Object.entries({ ...ALSO, ...FINNISH_STEMS }));
  const add = (name: string | undefined, code: string): unknown => names.set(nameWords(name ?? '').join(' '), code);
  for (const code of LANGUAGES) add(new Intl.DisplayNames(code, { type: 'language' }).of(code), code);
  for (const locale of NAMED_IN) {
    const inLocale = new Intl.DisplayNames(locale, { type: 'language' });
    for (const code of LANGUAGES) add(inLocale.of(code), code);
    if (locale === 'fi') for (const code of LANGUAGES) add(`${inLocale.of(code)}ksi`, code);
  }
  return names;
}

/** The language that a column is named after: "Spanish", "español", "In English", "es". */
export function languageNamed(cell: string): string | undefined {
  const code = CODE.exec(cell.trim())?.[1]?.toLowerCase();
  if (code) return LANGUAGES.includes(code) ? code : undefined;
  const words = nameWords(cell).filter((word) => !/^(in|em|en|auf|pa|word|words|palavra|palabra|kieli)$/.test(word));
  if (words.length === 0 || words.length > 2) return undefined;
  languageByName ??= allNames();
  return languageByName.get(words.join(' '));
}
