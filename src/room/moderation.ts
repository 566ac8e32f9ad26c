import { remove as toLatin } from 'confusables';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { tidyText } from '../lists/reader/tidy.ts';
import { installedPacks } from '../node/installed-packs.ts';

// A guest's name and wrong solutions are the only words of theirs that the whole room sees.

const LEFT_UNSAID = '…';
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Three or more letters that stand alone, as in "a.b.c". An initial is not that. */
const SPELLED_OUT = /(?<!\p{L})\p{L}(?:\P{L}+\p{L}(?!\p{L})){2,}/gu;

let matcher: RegExpMatcher | undefined;

const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');

/** By the blocklists of the room's language and of English. */
function isBlocked(forms: readonly string[], lang: string): boolean {
  return [lang, 'en'].some((tag) => forms.some(installedPacks.blocklist(tag)));
}

/** A rude solution counts like any wrong one, but is not repeated. */
export function moderated(typed: string, lang: string): string {
  const text = tidyText(typed);
  return isBlocked([text, lettersOf(text)], lang) ? LEFT_UNSAID : text;
}

export function isBlank(name: string): boolean {
  return name.replace(INVISIBLE, '').trim() === '';
}

/** Whether the host should see a name before the room does. Many real names are doubted, so none is refused. */
export function isDoubtful(name: string, lang: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const plain = plainForm(name).replace(SPELLED_OUT, lettersOf);
  const isReadable = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(plain);
  return !isReadable || matcher.hasMatch(plain) || isBlocked([plain, toLatin(plain)], lang);
}

/** Whether two names are one but for case, accents, spacing or letters that look alike. */
export function looksLike(one: string, other: string): boolean {
  const shapeOf = (name: string): string => toLatin(plainForm(name)).replace(/\s/g, '');
  const forms = [
    (name: string) => shapeOf(name.toLowerCase()),
    (name: string) => shapeOf(name).toLowerCase(),
    (name: string) => shapeOf(name).replace(/[I1|]/g, 'l').replaceAll('0', 'O'),
  ];
  return forms.some((form) => form(one) === form(other));
}

function plainForm(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '');
}
