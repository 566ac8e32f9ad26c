import { DEFAULT_SEAT_COUNT, MAX_SEATS, MIN_SEATS } from '../../engine/wheel/constants.ts';
import { WHEEL_RULES } from '../../engine/wheel/types.ts';
import { MAX_NAME_LENGTH, nameSeats, sharedName } from '../../session/seats.ts';
import { LEVELS } from '../../solver/levels.ts';
import type { Seat } from '../../store/records.ts';
import { tidyText } from '../../words/reader/tidy.ts';
import type { App } from '../app.ts';
import { editDraft } from '../draft.ts';
import type { Screen } from '../screen.ts';
import { type List, ListScreen, type Row, stepped } from './list-screen.tsx';

const KINDS = ['person', 'f', 'm', ...LEVELS] as const;
type Kind = (typeof KINDS)[number];

const BOT: Seat = { name: '', bot: 'normal' };

function kindOf({ bot, gender }: Seat): Kind {
  return bot ?? gender ?? 'person';
}

function seatOf(name: string, kind: Kind): Seat {
  if (kind === 'person') return { name };
  return kind === 'f' || kind === 'm' ? { name, gender: kind } : { name, bot: kind };
}

/** The wheel's set-up. Enter starts the game from any row. */
export function seatsScreen(app: App): Screen {
  const { lobby } = app;
  let seats = lobby.choices.seats ?? [{ name: '' }, ...Array<Seat>(DEFAULT_SEAT_COUNT - 1).fill(BOT)];
  let { rules } = lobby.choices;

  function start(): void {
    seats = seats.map((seat) => ({ ...seat, name: tidyText(seat.name) }));
    const named = nameSeats(seats, app.text.seats);
    const shared = sharedName(named);
    if (shared) {
      app.notify(app.text.seats.sharedName(shared));
      return;
    }
    lobby.choose(rules === lobby.choices.rules ? { seats } : { seats, rules });
    app.play(lobby.wheel(named, rules));
  }

  function seatRow(named: Seat, i: number): Row {
    const { seats: say, levels } = app.text;
    const seat = seats[i] as Seat;
    const change = (changed: Seat): void => {
      seats = seats.with(i, changed);
    };
    return {
      label: `${i + 1}. ${named.name}`,
      value: seat.bot ? say.botAt(levels[seat.bot]) : say.kinds[seat.gender ?? 'person'],
      about: say.aboutSeat,
      onEnter: start,
      onStep: (direction) => change(seatOf(seat.name, stepped(KINDS, kindOf(seat), direction))),
      onKey(key) {
        const before = seat.bot ? '' : seat.name;
        const name = editDraft(before, key, MAX_NAME_LENGTH);
        // Whoever types a name into a bot's seat means to sit there.
        if (name !== before) change(seatOf(name, seat.gender ?? 'person'));
      },
    };
  }

  return new ListScreen(app, (): List => {
    const { seats: say, wheel, keys } = app.text;
    const rulesRow: Row = {
      label: say.rules,
      value: wheel.rules[rules],
      about: wheel.aboutRules[rules],
      onEnter: start,
      onStep(direction) {
        rules = stepped(WHEEL_RULES, rules, direction);
      },
    };
    const countRow: Row = {
      label: say.count,
      value: String(seats.length),
      onEnter: start,
      onStep(direction) {
        seats =
          direction > 0 ? [...seats, BOT].slice(0, MAX_SEATS) : seats.slice(0, Math.max(MIN_SEATS, seats.length - 1));
      },
    };
    return {
      title: say.title,
      enterLabel: keys.start,
      rows: [rulesRow, countRow, ...nameSeats(seats, say).map(seatRow)],
    };
  });
}
