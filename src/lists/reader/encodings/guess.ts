import { isLetter } from '../../../core/letters/graphemes.ts';
import { languageOf, primaryLanguage } from '../../../core/letters/languages.ts';
import { scriptOf } from '../../../core/letters/scripts.ts';
import { decodeAs } from './code-pages.ts';

interface Candidate {
  readonly encoding: string;
  /** The languages that it was made for. */
  readonly languages: string;
  /** In an encoding of two bytes a sign: the pairs that stand for everyday signs. */
  readonly everyday?: RegExp;
}

const WESTERN = 'en fr de es pt it fi sv da nb nl is ca';
const CENTRAL = 'pl cs hu sk sl hr ro sq';
const CYRILLIC = 'ru uk bg sr be mk';

/** From the commonest down, which settles a tie. */
const CANDIDATES: readonly Candidate[] = [
  { encoding: 'windows-1252', languages: WESTERN },
  { encoding: 'windows-1251', languages: CYRILLIC },
  { encoding: 'windows-1250', languages: CENTRAL },
  { encoding: 'macintosh', languages: WESTERN },
  { encoding: 'iso-8859-2', languages: CENTRAL },
  { encoding: 'windows-1254', languages: 'tr' },
  { encoding: 'windows-1253', languages: 'el' },
  { encoding: 'windows-1255', languages: 'he' },
  { encoding: 'windows-1256', languages: 'ar fa ur' },
  { encoding: 'windows-1257', languages: 'lt lv et' },
  { encoding: 'iso-8859-15', languages: WESTERN },
  { encoding: 'koi8-r', languages: 'ru bg' },
  { encoding: 'koi8-u', languages: 'uk' },
  { encoding: 'ibm850', languages: WESTERN },
  { encoding: 'ibm866', languages: 'ru bg' },
  { encoding: 'iso-8859-7', languages: 'el' },
  { encoding: 'iso-8859-5', languages: CYRILLIC },
  { encoding: 'x-mac-cyrillic', languages: CYRILLIC },
  { encoding: 'ibm852', languages: CENTRAL },
  { encoding: 'x-mac-ce', languages: CENTRAL },
  { encoding: 'windows-874', languages: 'th' },
  { encoding: 'windows-1258', languages: 'vi' },
  { encoding: 'shift_jis', languages: 'ja', everyday: /^[\x81-\x83\x88-\x98]/ },
  { encoding: 'euc-kr', languages: 'ko', everyday: /^[\xa1\xb0-\xc8][\xa1-\xfe]/ },
  { encoding: 'gbk', languages: 'zh', everyday: /^[\xa1\xa3\xa8\xb0-\xd7][\xa1-\xfe]/ },
  { encoding: 'euc-jp', languages: 'ja', everyday: /^[\xa1\xa4\xa5\xb0-\xcf][\xa1-\xfe]/ },
  { encoding: 'big5', languages: 'zh', everyday: /^[\xa1\xa4-\xc6]/ },
];

const SAMPLE_BYTES = 2000;
/** Text that fits no alphabet this well is refused. */
const LEAST_FIT = 0.7;
/** The expected language wins unless another fits this much better. */
const EXPECTED_BONUS = 0.15;
/** What an encoding other than the language's usual one must overcome, shared among the bytes that speak for it. */
const SURPRISE = 0.4;
const RARITY_COST = 0.002;
/** A letter of the right script that the language writes only in loanwords. */
const FOREIGN_LETTER = 0.55;

const OPENS = '‘“„‚«»‹¿¡€£§©•';
const CLOSES = '”“‘»«›…°€®™²³ºª،؟؛';
const JOINS = '’´–—·×\u00a0\u00ad\u200c\u200e\u200f';
const ONLY_AT_END = 'ςךםןףץة';
const NEVER_AT_END = 'σכמנצ';
const NEVER_AT_START = 'ьъыÿßð';

export interface EncodingGuess {
  readonly encoding: string;
  /** The text is not in an encoding of the expected language. */
  readonly isDoubtful: boolean;
}

/** The old encoding in which the text looks most like a language, if it looks like one in any. */
export function guessEncoding(bytes: Buffer, lang: string): EncodingGuess | undefined {
  const expected = primaryLanguage(lang);
  const sample = sampleOf(bytes);
  const isForExpected = ({ languages }: Candidate): boolean => languages.split(' ').includes(expected);
  const usual = CANDIDATES.find(isForExpected);
  const evidence = sample.filter((byte) => byte >= 0x80).length;
  let best: { candidate: Candidate; score: number } | undefined;
  CANDIDATES.forEach((candidate, rarity) => {
    const text = decodeAs(sample, candidate.encoding).normalize('NFC');
    for (const language of candidate.languages.split(' ')) {
      const fit = candidate.everyday ? fitOfPairs(sample, text, candidate.everyday) : fitOfLetters(text, language);
      // An English list's accents are those of loanwords, from the other languages of its code pages.
      const bonus = language === expected ? EXPECTED_BONUS : isForExpected(candidate) ? EXPECTED_BONUS / 3 : 0;
      const surprise = candidate === usual ? 0 : (isForExpected(candidate) ? SURPRISE / 2 : SURPRISE) / evidence;
      const score = fit + bonus - surprise - rarity * RARITY_COST;
      if (fit >= LEAST_FIT && score > (best?.score ?? 0)) best = { candidate, score };
    }
  });
  return best && { encoding: best.candidate.encoding, isDoubtful: !isForExpected(best.candidate) };
}

/** Words that have a byte beyond ASCII, from all over the file. */
function sampleOf(bytes: Buffer): Buffer {
  const text = bytes.toString('latin1');
  const high = /[\x80-\xff]/g;
  const step = Math.floor(text.length / (SAMPLE_BYTES / 8));
  const isInWord = (at: number): boolean => text.charCodeAt(at) >= 0x40;
  let sample = '';
  for (let match = high.exec(text); match && sample.length < 2 * SAMPLE_BYTES; match = high.exec(text)) {
    let [start, end] = [match.index, match.index];
    while (isInWord(start - 1) && match.index - start < 200) start--;
    while (isInWord(end) && end - start < 200) end++;
    sample += `${text.slice(start, end)} `;
    high.lastIndex = Math.max(end, match.index + (text.length > 4 * SAMPLE_BYTES ? step : 1));
  }
  return Buffer.from(sample, 'latin1');
}

function fitOfPairs(bytes: Buffer, text: string, everyday: RegExp): number {
  const pairs = bytes.toString('latin1').match(/[\x80-\xff][\s\S]/g) ?? [];
  const broken = text.match(/[\ufffd\uff61-\uff9f]|(?<=[a-z])[^\0-\x7f]|[^\0-\x7f](?=[a-z])/g)?.length ?? 0;
  const fit = (pairs.filter((pair) => everyday.test(pair)).length - 2 * broken) / pairs.length;
  // Kana are a surer sign than any other, and a few pairs prove little.
  return fit * (/[ぁ-ヺ].*[ぁ-ヺ]/.test(text) ? 0.99 : pairs.length < 4 ? 0.8 : 0.95);
}

/** From 0 to 1: how much of what is beyond ASCII is the language's letters, or punctuation, in places where they go. */
function fitOfLetters(text: string, lang: string): number {
  const { characters, frequency, script } = languageOf(lang);
  const isWordPart = (character: string): boolean => isLetter(character) || isMark(character);
  let [sum, count] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const [before, character, after] = [text[at - 1] ?? ' ', text[at] ?? ' ', text[at + 1] ?? ' '];
    if (character < '\x80') continue;
    count++;
    if (isMark(character)) sum += Number(isWordPart(before) && script !== 'Latn');
    else if (!isLetter(character) || 'ºª'.includes(character))
      sum += fitOfSign(character, isWordPart(before), isWordPart(after));
    else if (
      scriptOf(character) === script &&
      ![before, after].some((next) => isLetter(next) && scriptOf(next) !== script)
    ) {
      const lower = character === 'İ' ? 'i' : character.toLowerCase();
      const rank = frequency.indexOf(lower.normalize('NFD')[0] ?? '');
      const rareness = ONLY_AT_END.includes(lower) ? 0 : rank < 0 ? 0.7 : rank / frequency.length;
      const commonness = script === 'Latn' ? 1 : 1.1 - 0.4 * rareness;
      // Portuguese writes õ only before e. Anywhere else it is Hungarian's ő in the wrong encoding.
      const isStray = lang === 'pt' && lower === 'õ' && !'eE'.includes(after);
      const isOwn = (characters.includes(lower) && !isStray) || (script !== 'Latn' && 'ءآأؤإئةى'.includes(lower));
      const isAccentRun = script === 'Latn' && [before, after, text[at + 2] ?? ' '].every((next) => next >= '\x80');
      sum += (isOwn ? commonness : FOREIGN_LETTER) * (isAccentRun ? 0.2 : 1) * fitOfPlace(before, character, after);
    }
  }
  return sum / count;
}

function isMark(character: string): boolean {
  return /[\u0300-\u036f\u05b0-\u05c2\u064b-\u0652\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]/.test(character);
}

function fitOfSign(sign: string, followsLetter: boolean, precedesLetter: boolean): number {
  if (JOINS.includes(sign)) return followsLetter && precedesLetter && !'’\u00a0'.includes(sign) ? 0.75 : 0.95;
  return (OPENS.includes(sign) && !followsLetter) || (CLOSES.includes(sign) && !precedesLetter) ? 0.9 : 0;
}

/** A wrong encoding puts capitals in the middle of words, and final forms at their start. */
function fitOfPlace(before: string, letter: string, after: string): number {
  const isUpper = (character: string): boolean => character !== character.toLowerCase();
  const isLower = (character: string): boolean => character !== character.toUpperCase() && character !== 'ß';
  if (isUpper(letter) && (isLower(before) || (isUpper(before) && isLower(after)))) return 0.1;
  if (isLower(letter) && isUpper(after)) return 0.1;
  if (isLetter(after) ? ONLY_AT_END.includes(letter) : NEVER_AT_END.includes(letter)) return 0;
  if (!isLetter(before) && NEVER_AT_START.includes(letter.toLowerCase())) return 0;
  if (isLetter(before) && letter.toLowerCase() === 'þ') return 0.3;
  // A letter by itself says little, and most lists are in small letters.
  return (isLetter(before) || isLetter(after) ? 1 : 0.85) * (isUpper(letter) ? 0.96 : 1);
}
