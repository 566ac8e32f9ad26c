import * as v from 'valibot';
import type { Entry } from '../../core/game.ts';
import { Count, Entries, Limit, Text } from '../../core/schemas.ts';
import { inAlphabeticalOrder } from '../../lists/list-letters.ts';
import { answerKey, categoryIn, narrowed, type WordSource } from '../../lists/word-source.ts';
import type { MenuContext, Row } from '../../player/menus/page.ts';
import { categoryRow, choiceRow, countingTo, rowsOf } from '../../player/menus/rows.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { sentence } from '../../text/layout.ts';
import { BOARD_SETTINGS, choiceOf, dealWord } from '../hangman/modes.ts';
import { storedBoardRules } from '../hangman/stored.ts';
import { type Deal, type GameModule, type RoomRules, resultsOf } from '../module.ts';
import { MAX_ROUNDS } from '../wheel/rules/rule-sets.ts';
import { raceNarrator, racePresenter } from './presenter.ts';
import { DEFAULT_WORDS, isWinner, type RaceSetup, type RaceTypes, raceReport, race as rules } from './rules.ts';

const RaceResult = v.object({
  game: v.literal('race'),
  players: v.array(v.object({ name: Text, score: Count, won: v.boolean() })),
});

interface Own {
  /** The racers' names. */
  readonly requests: { race: readonly string[] };
  readonly roomRequest: readonly string[];
  readonly result: v.InferOutput<typeof RaceResult>;
  readonly figures: { readonly race: { readonly played: number } };
}

const raceRoom: RoomRules<RaceTypes, readonly string[]> = {
  flags: ['time', 'report', 'mistakes', 'pack', 'kids'],
  hostMoves: ['join', 'rename', 'skip', 'leave'],
  hasOwnBoards: true,
  describe: ({ supply, text: { roomStage: say, speech } }) => [
    speech.words(raceLength(supply)),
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

export const race: GameModule<RaceTypes, Own> = {
  rules,
  stored: {
    setup: v.object({
      ...storedBoardRules,
      entries: Entries,
      limit: Limit,
      names: v.array(Text),
      time: Count,
      showsClues: v.optional(v.boolean()),
      isGentle: v.optional(v.boolean()),
    }),
    move: v.variant('type', [
      v.object({ type: v.picklist(['letter', 'word']), text: Text }),
      v.object({ type: v.picklist(['clue', 'leave']) }),
      v.object({ type: v.literal('skip'), reason: v.optional(v.picklist(['away', 'idle'])) }),
      v.object({ type: v.literal('join'), name: Text, waits: v.optional(v.boolean()) }),
      v.object({ type: v.literal('rename'), name: Text }),
    ]),
    result: RaceResult,
  },
  presenter: racePresenter,
  narrator: raceNarrator,
  modes: {
    race: {
      isForRoomsOnly: true,
      roomRows: raceRows,
      keeps: [...BOARD_SETTINGS, 'pack', 'category', 'level', 'limit', 'rounds', 'seconds'],
      deal: dealRace,
    },
  },
  room: raceRoom,
  list: 'words',
  tiles: ({ tiles }) => tiles,
  result: ({ racers }) => ({
    game: 'race',
    players: racers.map((racer) => ({ name: racer.name, score: racer.score, won: isWinner(racer) })),
  }),
  report: raceReport,
  statistics: {
    figures: (results) => ({ race: { played: resultsOf('race', results).length } }),
    played: ({ race }) => race.played,
    details: ({ race: { played } }, { stats }, layout) => (played > 0 ? [[sentence(stats.race(played), layout)]] : []),
  },
};

const SECONDS = [30, 45, 60, 90, 120, 180, 300, 0];

function raceWords({ own, packs, settings: { lang, kids, pack } }: WordSupply): WordSource {
  return own.words ?? packs.list(lang, kids ? 'kids' : pack);
}

/** Unless the rounds are given, a list of the user's that is short enough is played whole. */
function raceLength(supply: WordSupply): number {
  const { rounds, category } = supply.settings;
  const { size } = new Set(narrowed(raceWords(supply).entries, category).slice(0, 1000).map(answerKey));
  return rounds ?? (supply.own.words && size <= MAX_ROUNDS ? size : Math.min(DEFAULT_WORDS, size));
}

/** No word comes twice before all have come once, whatever earlier games were dealt. */
function dealRace(supply: WordSupply, names: readonly string[]): Deal<RaceSetup> {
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

function raceRows({ player: { profile, supply }, text }: MenuContext): Row[] {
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
