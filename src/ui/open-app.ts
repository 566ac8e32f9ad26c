import type { Lobby, Opening } from '../session/lobby.ts';
import { App, type AppHost } from './app.ts';
import { HangmanScreen } from './hangman/hangman-screen.tsx';
import { secretScreen } from './menu/challenge.ts';
import { menuScreen } from './menu/menu.ts';
import { seatsScreen } from './menu/seats.ts';
import { WheelScreen } from './wheel/wheel-screen.tsx';

/** The app on its first screen. */
export function openApp(lobby: Lobby, opening: Opening, host: Pick<AppHost, 'isAnimated' | 'redraw' | 'leave'>): App {
  const app = new App(lobby, {
    ...host,
    menuScreen,
    gameScreen: (owner, session) =>
      session.game === 'hangman' ? new HangmanScreen(owner, session) : new WheelScreen(owner, session),
  });
  if (opening.type === 'seats') app.push(seatsScreen(app));
  else if (opening.type === 'secret') app.push(secretScreen(app));
  else app.play(opening.session);
  if (opening.type === 'resumed') app.notify(app.text.notices.resumed);
  return app;
}
