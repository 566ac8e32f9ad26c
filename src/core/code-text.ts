import { hash, seededRandom } from './random.ts';

// No I, L, O or U, which are misread as other characters.
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_BYTES = 4;
const ACCENTS = [undefined, 'strict', 'fold'] as const;

/** What a code holds. A change to a kind's body needs a new kind. */
export const CODE_KINDS = { challenge: 1, packClimb: 2, listClimb: 3, savedHangman: 32, savedWheel: 33 } as const;

export interface Coded {
  readonly kind: number;
  readonly accents: (typeof ACCENTS)[number];
  readonly body: Uint8Array;
}

export function toCode({ kind, accents, body }: Coded): string {
  const bytes = Uint8Array.from([(kind << 2) | ACCENTS.indexOf(accents), ...body]);
  const check = Uint8Array.from(
    regroup([hash(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))], 32, 8),
  );
  const digits = regroup([...check, ...scrambled(bytes, check)], 8, 5).map((digit) => DIGITS.charAt(digit));
  return digits.join('').replace(/.{5}(?=.)/g, '$&-');
}

/** What a code holds, whatever its case and spacing, or undefined if it is mistyped. */
export function fromCode(code: string): Coded | undefined {
  const digits = [...bare(code)].map((digit) => Math.max(0, DIGITS.indexOf(digit)));
  const bytes = Uint8Array.from(regroup(digits, 5, 8).slice(0, (digits.length * 5) >> 3));
  const plain = scrambled(bytes.subarray(CHECK_BYTES), bytes.subarray(0, CHECK_BYTES));
  const [flags = 0] = plain;
  const coded = { kind: flags >> 2, accents: ACCENTS[flags & 3], body: plain.subarray(1) };
  // Encoding it again checks the sum and every spare bit at once.
  return bare(toCode(coded)) === bare(code) ? coded : undefined;
}

/** What a friend runs to play a code. */
export function codeCommand(code: string): string {
  return `hangwheel --code ${code}`;
}

/** Numbers of `from` bits each, as numbers of `to` bits. The last is filled with zeros. */
export function regroup(numbers: Iterable<number>, from: number, to: number): number[] {
  const bits = [...numbers].map((number) => number.toString(2).padStart(from, '0')).join('');
  return (bits.match(new RegExp(`.{1,${to}}`, 'g')) ?? []).map((group) => Number.parseInt(group.padEnd(to, '0'), 2));
}

function bare(code: string): string {
  return code.toUpperCase().replace(/[\s-]/g, '');
}

/** Scrambling twice gives the bytes back. Mixing in the checksum makes the codes of like words unlike. */
function scrambled(body: Uint8Array, check: Uint8Array): Uint8Array {
  const random = seededRandom(Array.from(check, (byte) => byte.toString(16).padStart(2, '0')).join(''));
  return body.map((byte) => byte ^ random(256));
}
