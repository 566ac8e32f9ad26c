import { SCRIPT_LANGUAGES } from './cldr.ts';
import { isLetter } from './graphemes.ts';
import { tilesOf } from './tiles.ts';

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
  return [
    ...new Set(
      tilesOf([...new Set(text)].join(' '))
        .filter(isLetter)
        .map(scriptOf),
    ),
  ].sort();
}

/** Whether a text has a letter of none of these scripts, as it has when typed on the wrong keyboard layout. */
export function hasOtherScript(text: string, scripts: readonly Script[]): boolean {
  return scriptsOf(text).some((script) => !scripts.includes(script));
}
