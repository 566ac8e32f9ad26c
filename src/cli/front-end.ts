import type { Flags } from '../session/choices.ts';
import { Lobby, type Opening } from '../session/lobby.ts';
import { localAdviser } from '../session/local-adviser.ts';
import { threadAdviser } from '../session/thread-adviser.ts';
import type { Context } from './context.ts';
import type { DisplayOptions } from './options.ts';

function usesLineMode({ plain, screenReader }: DisplayOptions): boolean {
  return Boolean(plain || screenReader) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

export function openLobby({ folder, choices }: Context, display: DisplayOptions, more: Flags = {}): Lobby {
  return new Lobby(
    folder,
    { ...choices, ...more } as Context['choices'],
    usesLineMode(display) ? localAdviser : threadAdviser,
  );
}

/** Chooses the front end before loading it, so that line mode never pays for Ink. */
export async function playIn(display: DisplayOptions, lobby: Lobby, opening: Opening): Promise<void> {
  if (usesLineMode(display)) {
    const { runLineMode } = await import('../plain/run.ts');
    await runLineMode(lobby, opening, { isSpoken: display.screenReader === true });
  } else {
    const { runScreen } = await import('../ui/run.tsx');
    await runScreen(lobby, opening, display);
  }
}
