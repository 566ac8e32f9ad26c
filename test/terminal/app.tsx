import { App, openingRoute } from '../../src/terminal/app.tsx';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { playerWith } from '../player.ts';
import { scratchFolder } from '../scratch.ts';
import { DOWN, fakeTheClock, showTree } from './screen.tsx';

/**
 * The whole app. `open(visit)` gives the first match or an Opening, `words` and `phrases` are a list's text, `flags`
 * are settings, `first` stands in for the first screen, and the other options are those of `showTree`.
 */
export async function showApp(options = {}) {
  const {
    open = (player) => player.games.start('hangman'),
    words,
    phrases,
    flags = {},
    home = scratchFolder(),
  } = options;
  fakeTheClock();
  const player = playerWith({ home, words, phrases, ...flags });
  const opened = open(player);
  const opening = opened.type ? opened : { type: 'new', match: opened };
  const text = await loadCatalogue(player.profile.settings.lang);
  const app = await showTree(
    <App player={player} text={text} opening={opening} first={options.first ?? (await openingRoute(opening))} />,
    options,
  );

  /** Moves down to a row or a card. */
  async function moveTo(label) {
    for (let step = 0; ![`▸ ${label}`, `> ${label}`].some((row) => app.screen().includes(row)); step++) {
      if (step > 40) throw new Error(`Nothing is called ${label}:\n${app.screen()}`);
      await app.send(DOWN);
    }
    return app.screen();
  }

  const choose = (label) => moveTo(label).then(() => app.type('\r'));
  return Object.assign(app, { player, home, match: opening.match, moveTo, choose });
}
