import { climbRecord } from '../profile/statistics.ts';
import { packSource } from '../words/word-source.ts';
import type { SharedClimb } from './climb/climb-code.ts';
import { CLIMB_PACKS, climbEntries, listLadder, packLadder } from './climb/ladder.ts';
import { boardRules } from './dealing/board-rules.ts';
import type { Deck } from './dealing/deck.ts';
import { BOARD_SETTINGS } from './hangman.ts';
import type { Deal, Mode } from './mode.ts';
import type { Visit } from './visit.ts';

const PACKS_IN_PLAY = { pack: CLIMB_PACKS[0], secondPack: CLIMB_PACKS[1] };

/** One stock of lives for words that get harder. The request is a friend's climb, if there is one to beat. */
export const climb: Mode<'climb', SharedClimb | undefined> = {
  game: 'climb',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  deal: (deck, shared) => (shared ? dealShared(shared) : dealFresh(deck)),
  result: ({ tally: { score, solved } }) => ({ game: 'climb', score, solved }),
  status: (_deck, results) => ({ type: 'best', count: climbRecord(results).best }),
  again: () => undefined,
};

function dealFresh(deck: Deck): Deal<'climb'> {
  const { own, settings, random } = deck;
  const letters = deck.lettersOf(own.words ?? packSource(settings.lang, 'standard'));
  const entries = own.words?.entries ?? climbEntries(letters.lang);
  const ladder = own.words ? listLadder(entries, letters, random) : packLadder(letters, random);
  const origin = own.words ? { file: own.words.file } : { about: PACKS_IN_PLAY };
  return { ...origin, setup: { ...boardRules(entries, letters), ladder } };
}

function dealShared({ ladder, rival, isFromPacks, ...letters }: SharedClimb): Deal<'climb'> {
  const entries = isFromPacks ? climbEntries(letters.lang) : ladder.map(({ entry }) => entry);
  return { about: PACKS_IN_PLAY, setup: { ...boardRules(entries, letters), ladder, rival }, isSavedAtOnce: true };
}

/** The best score so far. With saving off, only the visit knows of its own climbs. */
export function personalBest({ profile, results }: Visit): number {
  return climbRecord([...profile.results('climb'), ...results]).best;
}
