import { type Entry, LEVELS, type Seat } from '../../core/game.ts';
import { isLetter, tilesOf } from '../../core/letters/tiles.ts';
import type { Summary } from '../../core/platform.ts';
import { keyboardFor } from '../../lists/list-letters.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { type Dealer, narrowed } from '../../lists/word-source.ts';
import { BACK, type Menu, type MenuContext, type Row, type Step } from '../../player/menus/page.ts';
import { categoryRow, choiceRow, countingTo, rowsOf, stepped } from '../../player/menus/rows.ts';
import type { Settings } from '../../player/settings.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { capitalised } from '../../text/grammar.ts';
import type { Result } from '../index.ts';
import type { Mode } from '../module.ts';
import { type BoardRules, callKey } from './rules/board.ts';
import { MAX_ROUNDS, MAX_SEATS, MIN_SEATS, RULE_SETS } from './rules/rule-sets.ts';
import { WHEEL_RULES, type WheelRules, type WheelTypes } from './rules/types.ts';
import { BOT, FIRST_SEATS, MAX_NAME_LENGTH, nameSeats, parseSeats, sharedName } from './seats.ts';

/** A game of one person and two bots at the median, as `npm run bench -- bots` estimates it. */
export const USUAL_MINUTES: Readonly<Record<WheelRules, number>> = { classic: 2, show: 5, primetime: 11 };

type Change = (changes: Partial<Settings>) => undefined;

/** The wheel's set-up opens on its rule sets. */
export const wheelMenu: Menu = ({ player, text }) => ({
  type: 'rows',
  title: text.modes.wheel.label,
  drawing: { name: 'cards' },
  initial: WHEEL_RULES.indexOf(player.profile.settings.rules),
  rows: WHEEL_RULES.map((rules) => ({
    icon: rules,
    label: capitalised(text.wheel.rules[rules]),
    value: text.menu.minutes(USUAL_MINUTES[rules]),
    about: text.wheel.aboutRules[rules],
    onEnter: () => ({ open: playersMenu(rules) }),
  })),
});

/** What was changed is remembered when the game starts. */
function playersMenu(rules: WheelRules): Menu {
  let changes: Partial<Settings> = { rules };
  const change: Change = (more) => {
    changes = { ...changes, ...more };
  };
  return (context) => {
    const { player, text, lineManner } = context;
    const say = text.seats;
    const settings = { ...player.profile.settings, ...changes };
    const { timer, seats = FIRST_SEATS } = settings;
    const { traits, wedges } = RULE_SETS[rules];

    function start(): Step {
      const tidied = seats.map((seat) => ({ ...seat, name: seat.bot ? '' : tidyText(seat.name) }));
      const named = nameSeats(tidied, say);
      const shared = sharedName(named);
      if (shared) return { refuse: say.sharedName(shared) };
      player.profile.choose({ ...changes, seats: tidied });
      // Line mode has no clocks.
      const match = player.games.start('wheel', { seats: named, rules, isTimed: timer && !lineManner });
      return match && { play: match };
    }

    const rows = rowsOf(
      { label: say.start, about: say.aboutStart, isSubmit: true, onEnter: start },
      ...phraseRows(context, settings, change),
      traits.hasClocks &&
        !lineManner &&
        choiceRow({
          label: say.timer,
          about: say.aboutTimer,
          values: [true, false],
          current: timer,
          nameOf: (isOn) => text.settingValues[isOn ? 'on' : 'off'],
          onChoose: (timer) => change({ timer }),
        }),
      {
        label: say.count,
        value: String(seats.length),
        about: say.aboutCount,
        onStep: (direction) => change({ seats: resized(seats, seats.length + direction) }),
        onEnter: () => ({ open: seatsQuestion(seats, change) }),
      },
      ...seats.flatMap((_, i) => seatRows(text, seats, i, change)),
    );
    return { type: 'rows', title: say.title, drawing: { name: 'wheel', wedges }, rows };
  };
}

const resized = (seats: readonly Seat[], count: number): Seat[] =>
  [...seats, BOT].slice(0, Math.max(MIN_SEATS, Math.min(count, MAX_SEATS)));

function phraseRows({ player, text }: MenuContext, settings: Settings, change: Change): Row[] {
  const { traits, defaultRounds } = RULE_SETS[settings.rules];
  return rowsOf(
    traits.hasRounds &&
      choiceRow({
        label: text.seats.rounds,
        about: text.seats.aboutRounds,
        values: countingTo(MAX_ROUNDS),
        current: settings.rounds ?? defaultRounds,
        onChoose: (rounds) => change({ rounds }),
      }),
    categoryRow(text, player.supply.phrases.entries, settings.phraseCategory, (phraseCategory) =>
      change({ phraseCategory }),
    ),
  );
}

function seatRows(text: Catalogue, seats: readonly Seat[], i: number, change: Change): Row[] {
  const { seats: say, levels, profiles } = text;
  const seat = seats[i] as Seat;
  const replace = (changed: Seat): undefined => change({ seats: seats.with(i, changed) });
  return rowsOf(
    {
      label: `${i + 1}. ${nameSeats(seats, say)[i]?.name}`,
      value: seat.bot ? say.botAt(levels[seat.bot]) : say.person,
      about: say.aboutSeat,
      onStep: (direction) => replace({ name: seat.name, bot: stepped([undefined, ...LEVELS], seat.bot, direction) }),
      field: {
        prefix: `${i + 1}. `,
        question: profiles.askName,
        text: seat.bot ? '' : seat.name,
        maxLength: MAX_NAME_LENGTH,
        // Whoever types into a bot's seat means to sit there. Another name is another person, with their own pronoun.
        onChange: (name) =>
          replace(name.startsWith(seat.name) || seat.name.startsWith(name) ? { name, gender: seat.gender } : { name }),
      },
    },
    !seat.bot &&
      choiceRow({
        label: `   ${say.pronoun}`,
        about: say.aboutPronoun,
        values: [undefined, 'f', 'm'] as const,
        current: seat.gender,
        nameOf: (gender) => say.pronouns[gender ?? 'none'],
        onChoose: (gender) => replace({ ...seat, gender }),
      }),
  );
}

/** All the seats in one line, as `--players` takes them. */
function seatsQuestion(seats: readonly Seat[], change: Change): Menu {
  return ({ text: { seats: say, lineMode } }) => {
    const names = nameSeats(seats, say).map(({ name }) => name);
    function onAnswer(typed: string): Step {
      try {
        if (typed !== '') change({ seats: parseSeats(typed) });
        return BACK;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        return { refuse: lineMode.menu.badPlayers };
      }
    }
    return { type: 'question', title: say.count, question: lineMode.menu.askPlayers(names.join(', ')), onAnswer };
  };
}

function wheelRoomRows(context: MenuContext): Row[] {
  const { seats, wheel } = context.text;
  const { profile } = context.player;
  const change: Change = (changes) => void profile.use(changes);
  const rulesRow = choiceRow({
    label: seats.rules,
    about: wheel.aboutRules[profile.settings.rules],
    values: WHEEL_RULES,
    current: profile.settings.rules,
    nameOf: (rules) => wheel.rules[rules],
    onChoose: (rules) => change({ rules }),
  });
  return [rulesRow, ...phraseRows(context, profile.settings, change)];
}

/** Every seat has its name. */
export interface WheelRequest {
  readonly seats: readonly Seat[];
  readonly rules: WheelRules;
  /** The `timer` setting decides when this does not. */
  readonly isTimed?: boolean | undefined;
}

// Enough phrases to hold a list's alphabet, and few enough to read at once.
const ALPHABET_SAMPLE = 500;

const GAMES_PLAYED: Summary<number, Result> = {
  name: 'wheel-played',
  start: () => 0,
  add: (played, { game }) => played + Number(game === 'wheel'),
};

export const wheelMode: Mode<WheelTypes, WheelRequest> = {
  homePlace: 4,
  setUp: () => ({ open: wheelMenu }),
  roomRows: wheelRoomRows,
  keeps: ['lang', 'accents', 'rounds', 'phraseCategory', 'timer'],
  deal(supply, { seats, rules, isTimed = supply.settings.timer }) {
    const { phrases: source, settings } = supply;
    const { traits, wedges, defaultRounds, phrasesFor, bonusChoices } = RULE_SETS[rules];
    const rounds = traits.hasRounds ? (settings.rounds ?? defaultRounds) : 1;
    const pool = narrowed(source.entries, settings.phraseCategory);
    const dealer = supply.dealer(source.name);
    const played = Array.from({ length: phrasesFor(rounds) }, () => dealer.deal(pool) as Entry);
    const entries = [...played, ...dealChoices(dealer, pool, bonusChoices, played)];
    const board = { ...supply.lettersOf(source), rules };
    const alphabet = alphabetOf(source.entries, entries, board);
    const setup = { ...board, rounds, seats, entries, wedges, seed: supply.takeSeed(), alphabet, isTimed };
    return { file: source.file, setup };
  },
  status({ profile }, { modeStatus }) {
    const played = profile.history.summary(GAMES_PLAYED);
    return played > 0 ? modeStatus.played(played) : undefined;
  },
  again: ({ seats, rules, traits, isTimed }) => ({ seats, rules, ...(traits.hasClocks && { isTimed }) }),
};

/** The bonus round's phrases. As far as the list allows, none has been played and each has a category of its own. */
function dealChoices(dealer: Dealer, pool: readonly Entry[], count: number, played: readonly Entry[]): Entry[] {
  if (count === 1) return [dealer.deal(pool) as Entry];
  const choices: Entry[] = [];
  const isNew = (entry: Entry): boolean => !played.includes(entry) && !choices.includes(entry);
  const isOtherCategory = (entry: Entry): boolean => choices.every(({ category }) => category !== entry.category);
  while (choices.length < count) {
    const entry = dealer.deal(pool, (entry) => isNew(entry) && isOtherCategory(entry)) ?? dealer.deal(pool, isNew);
    choices.push((entry ?? dealer.deal(pool)) as Entry);
  }
  return choices;
}

function alphabetOf(list: readonly Entry[], dealt: readonly Entry[], board: BoardRules & { lang: string }): string[] {
  const tiles = new Set([...list.slice(0, ALPHABET_SAMPLE), ...dealt].flatMap(({ answer }) => tilesOf(answer)));
  const keys = [...tiles].flatMap((tile) => callKey(tile, board) ?? []);
  // ASCII digits and marks need no listing.
  const listed = keys.filter((key) => key > '\x7f' || isLetter(key));
  return [...new Set([...keyboardFor(list, board).flat(), ...listed])].sort();
}
