import { nodePlatform } from '../node/platform.ts';
import type { Menu } from '../player/menus/page.ts';
import { createPlayer, type Opening, type Player, takeNotices } from '../player/player.ts';
import type { Profile } from '../player/profile.ts';
import { rememberList } from '../player/reading.ts';
import type { OwnLists } from '../player/word-supply.ts';
import type { RoomOpening } from '../room/host.ts';
import { loadCatalogue } from '../text/catalogue.ts';
import { mannerOf } from '../text/layout.ts';
import { type Context, EXIT, Failure, printNotices } from './context.ts';
import type { RunOptions } from './flags.ts';
import { closeReportsOnExit } from './reports.ts';

export function usesLineMode({ plain, screenReader }: RunOptions): boolean {
  return Boolean(plain || screenReader) || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
}

export function openPlayer(profile: Profile, own: OwnLists = {}): Player {
  const player = createPlayer(nodePlatform, profile, own);
  const list = own.words ?? own.phrases;
  player.supply.noteList(list);
  if (list?.file) rememberList(profile.folder, { file: list.file });
  return player;
}

/** Chooses the front end before loading it, so that line mode never pays for Ink. */
export async function playIn(options: RunOptions, player: Player, opening: Opening | RoomOpening): Promise<void> {
  const text = await loadCatalogue(player.profile.settings.lang);
  closeReportsOnExit(player, text);
  if (usesLineMode(options)) {
    const { runLineMode, LineTooLongError, MAX_LINE_LENGTH } = await import('../line/run.ts');
    const takenOver = new Promise<void>((resolve) => player.saves.onTakenOver(resolve));
    const playing = runLineMode(player, opening, { text, manner: mannerOf(options) });
    await Promise.race([playing, takenOver]).catch((error: unknown) => {
      throw error instanceof LineTooLongError ? new Failure(text.lineMode.tooLong(MAX_LINE_LENGTH), EXIT.file) : error;
    });
    printNotices(takeNotices(player), text);
  } else {
    const { runScreen } = await import('../terminal/run.tsx');
    await runScreen(player, opening, { ...options, text });
  }
}

/** Shows one menu before a game, with no greeting and no farewell. */
export async function askFirst({ options, profile, text }: Context, menu: Menu): Promise<void> {
  const player = createPlayer(nodePlatform, profile);
  if (usesLineMode(options)) {
    const { Conversation } = await import('../line/conversation.ts');
    const { askMenus } = await import('../line/menu.ts');
    await askMenus(new Conversation(player, { text, manner: mannerOf(options) }), { first: menu });
  } else {
    const { runScreen } = await import('../terminal/run.tsx');
    await runScreen(player, { type: 'menu', menu }, { ...options, text }, () => '');
  }
}
