import type { AnyClient, MatchClient } from '../../core/client.ts';
import { today } from '../../core/days.ts';
import { boardText, HIDDEN } from '../../core/letters/tiles.ts';
import type { SavedMatch } from '../../core/match.ts';
import { dailyRecordOf } from '../../games/hangman/daily.ts';
import { isFreshWord } from '../../games/hangman/modes.ts';
import { GAMES, type GameName, MODES } from '../../games/index.ts';
import { listTitle } from '../../lists/word-source.ts';
import type { Player } from '../player.ts';
import { SETTING_ROWS } from '../settings.ts';
import { statistics, statsReport } from '../statistics.ts';
import { friendsMenu } from './friends.ts';
import { modeRow, startMode } from './modes.ts';
import { myListsMenu } from './my-lists.ts';
import { BACK, type Menu, type MenuContext, type Row, type Step } from './page.ts';
import { rowsOf } from './rows.ts';
import { settingsMenu } from './settings.ts';

const MOST_SPACED_TILES = 10;
const REPORT_WIDTH = 79;

/** The home screen. It has 11 entries at most, so anything new goes inside one of them. */
export function homeMenu({ player, match }: MenuContext): Menu {
  const { profile, supply } = player;
  const [settingsAtFirst, listAtFirst] = [profile.settings, supply.own.words];
  const unfinished = unfinishedGame(player, match);

  /** A word that nobody has tried yet gives way to one that suits new settings. */
  function backToGame(context: MenuContext): Step {
    const isDealChanged =
      supply.own.words !== listAtFirst ||
      SETTING_ROWS.some(([name, row]) => row.changesDeal && profile.settings[name] !== settingsAtFirst[name]);
    return !match || (isDealChanged && isFreshWord(match)) ? startMode(context, 'hangman') : BACK;
  }

  return (context) => {
    const { text } = context;
    const { menu: say, myLists } = text;
    const saved = unfinished?.saved;
    const continueRow: Row = {
      icon: 'continue',
      label: say.continue,
      value: unfinished ? boardOf<GameName>(unfinished.match) : say.backToBoard,
      about: say.about.continue,
      onEnter: async () => (saved ? { play: await player.games.takeUp(saved) } : backToGame(context)),
    };
    const modeCards = MODES.filter((mode) => mode.homePlace).map((mode) => ({
      ...modeRow(context, mode),
      icon: mode.name,
      value: mode.status?.(supply, text) ?? (text.modes[mode.name] as { tagline?: string }).tagline,
    }));
    const inPlay = supply.own.words ?? supply.own.phrases;
    const rows = rowsOf(
      (unfinished ?? match) && continueRow,
      ...modeCards,
      {
        icon: 'lists',
        label: myLists.title,
        value: (inPlay && listTitle(inPlay)) || myLists.tagline,
        about: myLists.about,
        onEnter: () => ({ open: myListsMenu() }),
      },
      {
        icon: 'friends',
        label: say.friends,
        value: text.roomStage.hostTagline,
        about: say.about.friends,
        onEnter: () => ({ open: friendsMenu }),
      },
      { label: say.statistics, about: say.about.statistics, onEnter: () => ({ open: statisticsMenu }) },
      { label: say.settings, about: say.about.settings, onEnter: () => ({ open: settingsMenu }) },
    );
    return { type: 'rows', title: say.title, drawing: { name: 'home' }, rows, onBack: () => backToGame(context) };
  };
}

/** The game that Continue opens. `saved` is there when it is not the one beneath the menus. */
function unfinishedGame(player: Player, match?: AnyClient): { match: AnyClient; saved?: SavedMatch } | undefined {
  if (match && player.saves.isHeld(match.id)) return { match };
  const saved = player.saves.latestUnfinished();
  return saved && { match: player.games.resume(saved), saved };
}

/** A short board is spaced out, so that its blanks can be counted. */
function boardOf<Name extends GameName>(match: MatchClient<Name>): string {
  const tiles = GAMES[match.game].tiles(match.snapshot().view);
  return tiles.length > MOST_SPACED_TILES ? boardText(tiles) : tiles.map((tile) => tile ?? HIDDEN).join(' ');
}

const statisticsMenu: Menu = ({ player, text, lineManner: manner = 'drawn' }) => ({
  type: 'text',
  title: text.stats.title,
  drawing: { name: 'statistics' },
  lines: () =>
    statsReport(statistics(player.profile.results(), today(), player.profile), dailyRecordOf(player), text, {
      width: REPORT_WIDTH,
      manner,
    }),
});

export const helpMenu: Menu = ({ player, text }) => ({
  type: 'text',
  title: text.menu.help,
  lines: () =>
    text.help
      .flatMap(({ title, body, needsSaving }) => [
        '',
        { heading: title },
        needsSaving && !player.profile.folder.isSaving ? text.menu.about.unsaved : body,
      ])
      .slice(1),
});
