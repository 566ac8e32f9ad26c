import type { Deal, Mode } from '../../core/mode.ts';
import { packSource } from '../../lists/word-source.ts';
import { climbRecord } from '../../player/statistics.ts';
import type { Visit } from '../../player/visit.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { boardRules } from '../hangman/dealing.ts';
import { BOARD_SETTINGS } from '../hangman/modes.ts';
import type { SharedClimb } from './code.ts';
import { CLIMB_PACKS, climbEntries, listLadder, packLadder } from './ladder.ts';

const PACKS_IN_PLAY = { pack: CLIMB_PACKS[0], secondPack: CLIMB_PACKS[1] };

/** One stock of lives for words that get harder. The request is a friend's climb, if there is one to beat. */
export const climb: Mode<'climb', SharedClimb | undefined> = {
  game: 'climb',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  deal: (supply, shared) => (shared ? dealShared(shared) : dealFresh(supply)),
  result: ({ tally: { score, solved } }) => ({ game: 'climb', score, solved }),
  status: (_deck, results) => ({ type: 'best', count: climbRecord(results).best }),
  again: () => undefined,
};

function dealFresh(supply: WordSupply): Deal<'climb'> {
  const { own, settings, random } = supply;
  const letters = supply.lettersOf(own.words ?? packSource(settings.lang, 'standard'));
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
