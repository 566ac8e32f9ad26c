import { boardText } from '../../engine/tiles.ts';
import type { Choices } from '../../session/choices.ts';
import { followsChoices } from '../../session/setups.ts';
import { statsReport } from '../../text/reports/stats.ts';
import type { App } from '../app.ts';
import { paint } from '../draw/theme.ts';
import type { Screen } from '../screen.ts';
import { isCharacter } from '../terminal/keys.ts';
import { challengeScreen } from './challenge.ts';
import { choiceRows } from './choice-rows.ts';
import { type List, ListScreen, type Row } from './list-screen.tsx';
import { PageScreen } from './page-screen.tsx';
import { seatsScreen } from './seats.ts';

/** The choices that decide which game is dealt. */
function dealOf({ lang, category, level, evil, limit }: Choices): string {
  return JSON.stringify([lang, category, level, evil, limit]);
}

export function menuScreen(app: App): Screen {
  const { lobby, session } = app;
  const dealAtFirst = dealOf(lobby.choices);
  const isInPlay = session && !session.isOver && !session.isUntouched;
  const saved = isInPlay ? undefined : lobby.latestUnfinished();

  /** A word that nobody has tried yet gives way to one that suits the new choices. */
  function backToGame(): void {
    const isOrdinary = session?.game === 'hangman' && followsChoices(session.about);
    if (isOrdinary && session.isUntouched && dealOf(lobby.choices) !== dealAtFirst) app.play(lobby.hangman());
    else app.back();
  }

  function practise(): void {
    const next = lobby.practice();
    if (next) app.play(next);
    else app.notify(app.text.notices.nothingToPractise);
  }

  function showStatistics(): void {
    const figures = lobby.statistics();
    app.push(new PageScreen(app, app.text.stats.title, (width) => statsReport(figures, app.text, width)));
  }

  function showHelp(): void {
    const lines = app.text.help.flatMap(({ title, body }) => ['', paint.strong(paint.accent(title)), body]).slice(1);
    app.push(new PageScreen(app, app.text.menu.help, () => lines));
  }

  return new ListScreen(app, (): List => {
    const { menu } = app.text;
    const rows: Row[] = [
      {
        label: menu.continue,
        value: saved && menu.saved(boardText(saved.view.tiles)),
        about: menu.about.continue,
        onEnter: saved ? () => app.play(saved) : backToGame,
      },
      { label: menu.newGame, about: menu.about.newGame, onEnter: () => app.play(lobby.hangman()) },
      ...choiceRows(app),
      { label: menu.daily, about: menu.about.daily, onEnter: () => app.play(lobby.daily()) },
      { label: menu.challenge, about: menu.about.challenge, onEnter: () => app.push(challengeScreen(app)) },
      { label: menu.wheel, about: menu.about.wheel, onEnter: () => app.push(seatsScreen(app)) },
      { label: menu.practice, about: menu.about.practice, onEnter: practise },
      { label: menu.statistics, onEnter: showStatistics },
      { label: menu.help, onEnter: showHelp },
      { label: menu.leave, onEnter: () => app.host.leave() },
    ];
    const onKey: Row['onKey'] = (key) => isCharacter(key, 'q') && app.host.leave();
    return { title: menu.title, rows: rows.map((row) => ({ ...row, onKey })), onEscape: backToGame };
  });
}
