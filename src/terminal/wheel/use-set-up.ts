import { useState } from 'react';
import { LEVELS } from '../../core/level.ts';
import type { Seat } from '../../core/seat.ts';
import { MAX_ROUNDS, MAX_SEATS, MIN_SEATS } from '../../games/wheel/rules/constants.ts';
import { RULE_SETS } from '../../games/wheel/rules/sets/index.ts';
import { WHEEL_RULES, type WheelRules } from '../../games/wheel/rules/types.ts';
import { FIRST_SEATS, MAX_NAME_LENGTH, nameSeats, sharedName } from '../../games/wheel/seats.ts';
import { categoriesOf, categoryIn } from '../../lists/categories.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import type { Settings } from '../../player/settings.ts';
import { editDraft } from '../draft.ts';
import { type ListRow, stepped, useList } from '../hooks/use-list.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useNotices } from '../hooks/use-notices.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import type { Key } from '../tty/keys.ts';

export interface SetUp {
  readonly rows: readonly ListRow[];
  readonly selected: number;
  readonly rules: WheelRules;
  /** Whether a name is being typed, so that Enter goes on to the next seat. */
  readonly isNaming: boolean;
}

type Row = ListRow & { readonly seat?: number };

const BOT: Seat = { name: '', bot: 'normal' };

function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The rows of the wheel's set-up. What was changed is remembered when the game starts. */
export function useSetUp(): SetUp {
  const { player, settings: remembered, choose } = usePlayer();
  const { play } = useNavigation();
  const { notify } = useNotices();
  const { glyphs } = useTheme();
  const text = useText();
  const say = text.seats;
  const [changes, setChanges] = useState<Partial<Settings>>({});
  const [naming, setNaming] = useState<number>();
  const change = (more: Partial<Settings>): void => setChanges({ ...changes, ...more });

  const settings = { ...remembered, ...changes };
  const { rules, timer, seats = FIRST_SEATS } = settings;
  const { traits, defaultRounds } = RULE_SETS[rules];
  const rounds = settings.rounds ?? defaultRounds;
  const { entries } = player.supply.phrases;
  const categories = [...categoriesOf(entries).keys()];
  const category = categoryIn(entries, settings.phraseCategory);
  const rowOf = (seat: number): number => rows.findIndex((row) => row.seat === seat);

  function start(): void {
    const tidied = seats.map((seat) => ({ ...seat, name: seat.bot ? '' : tidyText(seat.name) }));
    const named = nameSeats(tidied, say);
    const shared = sharedName(named);
    if (shared) {
      notify(say.sharedName(shared));
      return;
    }
    choose({ ...changes, seats: tidied });
    const match = player.games.start('wheel', { seats: named, rules });
    if (match) play(match);
  }

  /** The first letter replaces the name that was there. Whoever types into a bot's seat means to sit there. */
  function typeName(i: number, key: Key): void {
    const { name: old = '', bot, gender } = seats[i] ?? {};
    const isAnew = naming !== i && (key.name === 'character' || key.name === 'paste');
    const before = bot || isAnew ? '' : old;
    const name = editDraft(before, key, MAX_NAME_LENGTH);
    if (name === before) return;
    change({ seats: seats.with(i, isAnew || !gender ? { name } : { name, gender }) });
    setNaming(i);
    select(rowOf(i));
  }

  function seatRows({ name }: Seat, i: number): Row[] {
    const seat = seats[i] as Seat;
    const replace = (changed: Seat): void => change({ seats: seats.with(i, changed) });
    const onKey = (key: Key): void => typeName(i, key);
    const own: Row = {
      seat: i,
      label: `${i + 1}. ${naming === i ? seat.name + glyphs.cursor : name}`,
      value: seat.bot ? say.botAt(text.levels[seat.bot]) : say.person,
      about: say.aboutSeat,
      onEnter: naming === i ? () => select(Math.max(0, rowOf(i + 1))) : start,
      onStep(direction) {
        setNaming(undefined);
        replace({ name: seat.name, bot: stepped([undefined, ...LEVELS], seat.bot, direction) });
      },
      onKey,
    };
    const pronoun: Row = {
      label: `   ${say.pronoun}`,
      value: say.pronouns[seat.gender ?? 'none'],
      about: say.aboutPronoun,
      onEnter: start,
      onStep: (direction) =>
        replace({ ...seat, gender: stepped([undefined, 'f', 'm'] as const, seat.gender, direction) }),
    };
    return seat.bot ? [own] : [own, pronoun];
  }

  const choices: (Row | false)[] = [
    { label: say.start, about: say.aboutStart },
    {
      label: say.rules,
      value: text.wheel.rules[rules],
      about: text.wheel.aboutRules[rules],
      onStep: (direction) => change({ rules: stepped(WHEEL_RULES, rules, direction) }),
    },
    traits.hasRounds && {
      label: say.rounds,
      value: String(rounds),
      about: say.aboutRounds,
      onStep: (direction) => change({ rounds: within(1, rounds + direction, MAX_ROUNDS) }),
    },
    traits.hasClocks && {
      label: say.timer,
      value: say.timerStates[timer ? 'on' : 'off'],
      about: say.aboutTimer,
      onStep: () => change({ timer: !timer }),
    },
    categories.length > 0 && {
      label: say.category,
      value: category || say.anyCategory,
      about: say.aboutCategory,
      onStep: (direction) => change({ phraseCategory: stepped([undefined, ...categories], category, direction) }),
    },
    {
      label: say.count,
      value: String(seats.length),
      about: say.aboutCount,
      onStep: (direction) =>
        change({ seats: [...seats, BOT].slice(0, within(MIN_SEATS, seats.length + direction, MAX_SEATS)) }),
    },
  ];
  const rows: Row[] = [
    ...choices.flatMap((row) => (row ? { ...row, onEnter: start, onKey: (key: Key) => typeName(0, key) } : [])),
    ...nameSeats(seats, say).flatMap(seatRows),
  ];
  const [selected, select] = useList(rows);
  if (naming !== undefined && rows[selected]?.seat !== naming) setNaming(undefined);
  return { rows, selected, rules, isNaming: naming !== undefined };
}
