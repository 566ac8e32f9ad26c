import { MAX_LIMIT } from '../../engine/hangman/types.ts';
import { isLanguageTag } from '../../engine/languages.ts';
import type { AccentMode } from '../../engine/letters.ts';
import { hash, seededRandom } from '../../engine/random.ts';
import { checkAnswer, tidyText } from '../../words/reader/tidy.ts';

export interface Challenge {
  readonly answer: string;
  readonly clue: string;
  readonly lang: string;
  readonly accents?: AccentMode | undefined;
  readonly limit: number;
}

const CODE_VERSION = 1;
// No I, L, O or U, which are misread as other characters.
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const ACCENTS = [undefined, 'strict', 'fold'] as const;
const CHECK_BYTES = 4;

export function encodeChallenge({ answer, clue, lang, accents, limit }: Challenge): string {
  const words = [lang, answer, clue].join('\n').trimEnd();
  const body = Buffer.concat([Buffer.of((CODE_VERSION << 2) | ACCENTS.indexOf(accents), limit), Buffer.from(words)]);
  const check = Buffer.alloc(CHECK_BYTES);
  check.writeUInt32BE(hash(body.toString('latin1')));
  const bits = [...check, ...veil(body, check)].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const digits = bits.replace(/.{1,5}/g, (five) => DIGITS.charAt(Number.parseInt(five.padEnd(5, '0'), 2)));
  return digits.replace(/.{5}(?=.)/g, '$&-');
}

/** What a friend runs to play the challenge. */
export function challengeCommand(challenge: Challenge): string {
  return `hangwheel --code ${encodeChallenge(challenge)}`;
}

/** The challenge in a code, whatever its case and spacing, or undefined if it is mistyped. */
export function decodeChallenge(code: string): Challenge | undefined {
  const digits = bare(code);
  const bits = [...digits].map((digit) => Math.max(0, DIGITS.indexOf(digit)).toString(2).padStart(5, '0')).join('');
  const bytes = Buffer.from(bits.match(/.{8}/g)?.map((eight) => Number.parseInt(eight, 2)) ?? []);
  const body = veil(bytes.subarray(CHECK_BYTES), bytes.subarray(0, CHECK_BYTES));
  const [flags = 0, limit = 0] = body;
  const [lang = '', typed = '', clue = ''] = body.toString('utf8', 2).split('\n');
  const challenge: Challenge = { answer: typed, clue, lang, accents: ACCENTS[flags & 3], limit };
  // Encoding it again checks the sum, the version and every spare bit at once.
  if (bare(encodeChallenge(challenge)) !== digits) return undefined;
  const checked = checkAnswer(typed);
  if (!('answer' in checked) || !isLanguageTag(lang) || limit > MAX_LIMIT) return undefined;
  return { ...challenge, answer: checked.answer, clue: tidyText(clue) };
}

function bare(code: string): string {
  return code.toUpperCase().replace(/[\s-]/g, '');
}

/** Its own inverse. Mixing in the checksum makes the codes of like words unlike. */
function veil(body: Buffer, check: Buffer): Buffer {
  const random = seededRandom(check.toString('hex'));
  return Buffer.from(body.map((byte) => byte ^ random(256)));
}
