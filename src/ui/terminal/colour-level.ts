/** Chalk's own guess ignores NO_COLOR, and takes CI=true for a terminal without colour. */
export function colourLevel(isWanted: boolean, env: NodeJS.ProcessEnv): 0 | 1 | 2 {
  if (!isWanted || env.NO_COLOR || env.FORCE_COLOR === '0') return 0;
  return env.COLORTERM || process.platform === 'win32' || /256|direct|kitty|alacritty|ghostty|foot/.test(env.TERM ?? '')
    ? 2
    : 1;
}
