// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal's replies start with ESC
import type { ColourLevel } from '../theme/colour.ts';
import type { ThemeOptions } from '../theme/theme.ts';

type Environment = Readonly<Record<string, string | undefined>>;

/**
 * Asks for the background colour, and where the cursor is after a character of ambiguous width, which is then erased.
 * Nothing waits for the replies: the theme changes if they come.
 */
export const APPEARANCE_QUERY = '\x1b]11;?\x1b\\\x1b[2H▀\x1b[6n\x1b[2K';

const CURSOR_REPLY = /^\x1b\[2;(\d+)R$/;
const BACKGROUND_REPLY = /^\x1b\]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i;
const LUMA = [0.299, 0.587, 0.114];

/** Chalk's own guess ignores NO_COLOR, and takes CI=true for a terminal without colour. */
function colourLevel(env: Environment): ColourLevel {
  const { TERM = '', COLORTERM = '', FORCE_COLOR = '' } = env;
  if (env.NO_COLOR) return 0;
  if (/^[023]$/.test(FORCE_COLOR)) return Number(FORCE_COLOR) as ColourLevel;
  if (/^vt\d+$/.test(TERM)) return 0;
  if (/truecolor|24bit/.test(COLORTERM) || /direct|kitty|alacritty|ghostty|foot|wezterm/.test(TERM)) return 3;
  if (process.platform === 'win32' || env.WT_SESSION) return 3;
  return COLORTERM || env.XTERM_VERSION || TERM.includes('256') ? 2 : 1;
}

/** Containers and Windows often leave the locale unset or C on a terminal that does UTF-8, so that proves nothing. */
function needsAscii(env: Environment): boolean {
  const [, charset] = /\.([^@]+)/.exec(env.LC_ALL || env.LC_CTYPE || env.LANG || '') ?? [];
  return isBareConsole(env) || (charset !== undefined && !/^(utf-?8|65001)$/i.test(charset));
}

/** What the flags and the environment say of the terminal. */
export function expectedAppearance(flags: { color: boolean; ascii?: boolean }, env: Environment): ThemeOptions {
  return {
    colourLevel: flags.color ? colourLevel(env) : 0,
    isAscii: flags.ascii ?? needsAscii(env),
    isLight: /;(7|15)$/.test(env.COLORFGBG ?? ''),
  };
}

/** The Linux console and its like have few characters, and may print a query that they do not know. */
export function isBareConsole(env: Environment): boolean {
  return /^(linux|vt\d+$)/.test(env.TERM ?? '');
}

/** What a reply to the query says. A reply about the cursor is the last to come. */
export function readReply(sequence: string): Partial<ThemeOptions> | undefined {
  const [, column] = CURSOR_REPLY.exec(sequence) ?? [];
  if (column) return { isAscii: Number(column) > 2 };
  const channels = BACKGROUND_REPLY.exec(sequence)?.slice(1);
  if (!channels) return undefined;
  const shares = channels.map((hex, i) => ((LUMA[i] ?? 0) * Number.parseInt(hex, 16)) / (16 ** hex.length - 1));
  return { isLight: shares.reduce((sum, share) => sum + share) > 0.5 };
}
