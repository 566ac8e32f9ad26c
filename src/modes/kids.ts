import { DEFAULT_LIMIT } from '../engine/hangman/types.ts';
import type { Settings } from '../profile/settings.ts';
import { inAlphabeticalOrder } from '../words/keyboard.ts';
import { packSource } from '../words/word-source.ts';
import { dealWord, hangmanResult } from './hangman.ts';
import type { Mode } from './mode.ts';

/** What a grown-up may still choose. Without a request, it is what this run's flags say. */
type KidsRequest = Partial<Pick<Settings, 'category' | 'level' | 'limit'>> | undefined;

/** Gentle hangman for children. Nothing that the settings page remembers makes it harder. */
export const kids: Mode<'hangman', KidsRequest> = {
  game: 'hangman',
  isOnHomeScreen: true,
  keeps: ['lang', 'accents'],
  flag: {
    usage: '--kids',
    help: 'for children: easy words, the clue shown, a garden',
    conflicts: ['pack', 'evil', 'art', 'daily', 'practice', 'code', 'secret'],
    implies: { pack: 'kids' },
  },
  deal(deck, { category, level, limit = DEFAULT_LIMIT } = deck.profile.options.flags) {
    const source = deck.own.words ?? packSource(deck.settings.lang, 'kids');
    const { setup, ...deal } = dealWord(deck, source, { isEvil: false, pack: 'kids', category, level, limit });
    return { ...deal, setup: { ...setup, isGentle: true, keyboard: inAlphabeticalOrder(setup.keyboard, setup) } };
  },
  result: hangmanResult,
  again: ({ about, snapshot }) => ({ category: about.category, level: about.level, limit: snapshot().view.limit }),
};
