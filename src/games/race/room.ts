import type { Entry } from '../../core/game.ts';
import { inAlphabeticalOrder } from '../../lists/list-letters.ts';
import { answerKey, categoryIn, narrowed, type WordSource } from '../../lists/word-source.ts';
import type { MenuContext, Row } from '../../player/menus/page.ts';
import { categoryRow, choiceRow, countingTo, rowsOf } from '../../player/menus/rows.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { choiceOf, dealWord } from '../hangman/modes.ts';
import type { Deal, RoomRules } from '../module.ts';
import { MAX_ROUNDS } from '../wheel/rules/rule-sets.ts';
import type { RaceTypes } from './types.ts';
import { DEFAULT_WORDS, type RaceSetup } from './types.ts';

export const raceRoom: RoomRules<RaceTypes, readonly string[]> = {
  flags: ['time', 'report', 'mistakes', 'pack', 'kids'],
  hostMoves: ['join', 'rename', 'skip', 'leave'],
  hasOwnBoards: true,
  describe: ({ supply, text: { roomStage: say } }) => [
    say.words(raceLength(supply)),
    supply.settings.seconds > 0 ? say.secondsEach(supply.settings.seconds) : say.noClock,
    categoryIn(raceWords(supply).entries, supply.settings.category),
    supply.settings.kids && say.setUp.kids.label,
  ],
  seat: (names) => ({ request: names, teams: names.map((_, place) => [place]) }),
  seatLater: (teamSizes) => teamSizes.length,
  reseat({ racers }, { seat, names: [name], isExpected }) {
    const racer = racers.find((other) => other.seat === seat);
    if (name === undefined) return racer && { type: 'leave' };
    if (!racer) return { type: 'join', name, waits: !isExpected };
    return racer.name === name ? undefined : { type: 'rename', name };
  },
  giveUp: (reason) => ({ type: 'skip', reason }),
};

const SECONDS = [30, 45, 60, 90, 120, 180, 300, 0];

export function raceWords({ own, packs, settings: { lang, kids, pack } }: WordSupply): WordSource {
  return own.words ?? packs.list(lang, kids ? 'kids' : pack);
}

/** Unless the rounds are given, a list of the user's that is short enough is played whole. */
export function raceLength(supply: WordSupply): number {
  const { rounds, category } = supply.settings;
  const { size } = new Set(narrowed(raceWords(supply).entries, category).slice(0, 1000).map(answerKey));
  return rounds ?? (supply.own.words && size <= MAX_ROUNDS ? size : Math.min(DEFAULT_WORDS, size));
}

/** No word comes twice before all have come once, whatever earlier games were dealt. */
export function dealRace(supply: WordSupply, names: readonly string[]): Deal<RaceSetup> {
  const { settings } = supply;
  const words = raceWords(supply);
  const { setup, ...origin } = dealWord(supply, words, { isEvil: false, ...(settings.kids && { pack: 'kids' }) });
  const { entries: all, suitsLevel } = choiceOf(words.entries, settings, setup);
  const dealer = supply.dealer(words.name);
  const entries = [...setup.entries];
  const isNew = (entry: Entry): boolean => entries.every((dealt) => answerKey(dealt) !== answerKey(entry));
  for (let left = raceLength(supply) - 1; left > 0; left--) {
    const suited = dealer.deal(all, (entry) => isNew(entry) && suitsLevel(entry));
    entries.push(suited ?? dealer.deal(all, isNew) ?? (dealer.deal(all) as Entry));
  }
  const gentle = settings.kids && { isGentle: true, keyboard: inAlphabeticalOrder(setup.keyboard, setup) };
  const showsClues = settings.kids || supply.own.words !== undefined;
  return { ...origin, setup: { ...setup, ...gentle, entries, names, showsClues, time: settings.seconds * 1000 } };
}

export function raceRows({ player: { profile, supply }, text }: MenuContext): Row[] {
  const { setUp: say, noClock } = text.roomStage;
  const { settings } = profile;
  const { entries } = raceWords(supply);
  return rowsOf(
    choiceRow({
      ...say.words,
      values: countingTo(MAX_ROUNDS),
      current: raceLength(supply),
      onChoose: (rounds) => profile.use({ rounds }),
    }),
    choiceRow({
      ...say.time,
      values: SECONDS,
      current: settings.seconds,
      nameOf: (seconds) => (seconds > 0 ? text.studio.seconds(seconds) : noClock),
      onChoose: (seconds) => profile.use({ seconds }),
    }),
    choiceRow({
      ...say.kids,
      values: [false, true],
      current: settings.kids,
      nameOf: (isOn) => text.settingValues[isOn ? 'on' : 'off'],
      onChoose: (kids) => profile.use({ kids }),
    }),
    categoryRow(text, entries, settings.category, (category) => profile.use({ category })),
  );
}
