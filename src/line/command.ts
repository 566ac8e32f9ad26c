import type { Catalogue } from '../text/catalogue.ts';

export const COMMAND = /^\/(\S+) ?(.*)/;

/** The English name of a slash command, typed in any case and in either language. Empty for any other line. */
export function commandName(line: string, { lineMode }: Catalogue): string {
  const typed = COMMAND.exec(line)?.[1]?.toLowerCase() ?? '';
  return Object.entries(lineMode.commands).find(([, own]) => own === typed)?.[0] ?? typed;
}
