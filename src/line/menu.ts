import type { AnyClient } from '../core/client.ts';
import { today } from '../core/days.ts';
import { graphemes } from '../core/letters/graphemes.ts';
import type { SavedMatch } from '../core/saved-match.ts';
import type { Seat } from '../core/seat.ts';
import { dailyRecordOf } from '../games/hangman/daily-record.ts';
import { MODES, type ModeName } from '../games/index.ts';
import { WHEEL_RULES } from '../games/wheel/rules/types.ts';
import { FIRST_SEATS, MAX_NAME_LENGTH, nameSeats, parseSeats, sharedName } from '../games/wheel/seats.ts';
import { tidyWhole } from '../lists/reader/tidy.ts';
import { accept, readCode } from '../player/codes.ts';
import { withProfile } from '../player/player.ts';
import { DEFAULT_PROFILE, profileNames } from '../player/profile.ts';
import { statistics, statsReport } from '../player/statistics.ts';
import { loadCatalogue } from '../text/catalogue.ts';
import { askChoice } from './choice.ts';
import type { Conversation } from './conversation.ts';
import { askDay } from './daily.ts';
import { askQuiz } from './quiz.ts';
import { askSecret } from './secret.ts';
import { defaultTable } from './wheel-table.ts';

/** Gives the match to play, `leave`, or nothing to stay in the menu. */
type Start = (talk: Conversation) => Promise<AnyClient | 'leave' | undefined>;

const WIDTH = 79;

/** The modes that have something to ask before they deal. */
const SET_UPS: Partial<Record<ModeName, Start>> = {
  daily: askDay,
  wheel: setUpWheel,
  challenge: askSecret,
  quiz: askQuiz,
};

/** Every way to play, by number. Nothing means that the player leaves. */
export async function askMenu(talk: Conversation, last?: AnyClient): Promise<AnyClient | undefined> {
  const { text, player } = talk;
  const saved = player.saves.latestUnfinished();
  const resume: Start | undefined = last && !last.snapshot().isOver ? async () => last : saved && takeUp(saved);
  const rows: (readonly [label: string, start: Start])[] = [
    ...(resume ? [[text.menu.continue, resume] as const] : []),
    ...MODES.filter((mode) => mode.homePlace).map(
      ({ name }) =>
        [`${text.modes[name].label}: ${text.modes[name].about}`, SET_UPS[name] ?? startAtOnce(name)] as const,
    ),
    [text.roomStage.host, async () => (await import('./room-menu.ts')).askToHost(talk)],
    [text.roomStage.join, async () => (await import('./room-menu.ts')).askToJoin(talk)],
    [text.menu.code, askCode],
    [text.stats.title, sayStatistics],
    [`${text.profiles.title}: ${profileLabel(talk, player.profile.name)}`, askProfile],
    [text.menu.leave, async () => 'leave'],
  ];
  for (;;) {
    const start = await askChoice(talk, rows);
    const match = start ? await start(talk) : 'leave';
    if (match === 'leave') return undefined;
    if (match) return match;
    // The game that was left is the last person's.
    if (talk.player !== player) return askMenu(talk);
  }
}

function takeUp(saved: SavedMatch): Start {
  return async (talk) => {
    const match = await talk.player.games.takeUp(saved);
    talk.text = await loadCatalogue(talk.player.profile.settings.lang);
    return match;
  };
}

function startAtOnce(name: ModeName): Start {
  return async (talk) => {
    const match = talk.player.games.start(name, undefined as never) as AnyClient | undefined;
    talk.say(!match && talk.text.notices.nothingToPractise);
    return match;
  };
}

async function sayStatistics(talk: Conversation): Promise<undefined> {
  const { player, text, manner } = talk;
  talk.say(
    ...statsReport(statistics(player.profile.results(), today()), dailyRecordOf(player), text, {
      width: WIDTH,
      manner,
    }),
  );
}

function profileLabel({ text }: Conversation, name: string): string {
  return name === DEFAULT_PROFILE ? text.profiles.default : name;
}

async function askProfile(talk: Conversation): Promise<undefined> {
  const { text, player } = talk;
  const names = new Set([player.profile.name, DEFAULT_PROFILE, ...profileNames(player.profile.options.home)]);
  const rows = [...names].map((name) => [profileLabel(talk, name), name] as const);
  const chosen = await askChoice(talk, [...rows, [text.profiles.add, '']]);
  talk.say(chosen === '' && text.profiles.askName);
  const name = chosen === '' ? await talk.ask() : chosen;
  if (!name || name === player.profile.name) return;
  talk.player = withProfile(player, graphemes(name).slice(0, MAX_NAME_LENGTH).join('').trim());
  talk.text = await loadCatalogue(talk.player.profile.settings.lang);
}

async function setUpWheel(talk: Conversation): Promise<AnyClient | undefined> {
  const { text, player } = talk;
  const seats = await askSeats(talk);
  const rows = WHEEL_RULES.map((name) => [`${text.wheel.rules[name]}: ${text.wheel.aboutRules[name]}`, name] as const);
  const rules = seats && (await askChoice(talk, rows));
  return seats && rules && player.games.start('wheel', { ...defaultTable(talk), seats, rules });
}

async function askSeats(talk: Conversation): Promise<readonly Seat[] | undefined> {
  const { seats: names, lineMode } = talk.text;
  const usual = nameSeats(talk.player.profile.settings.seats ?? FIRST_SEATS, names);
  talk.say(lineMode.menu.askPlayers(usual.map((seat) => seat.name).join(', ')));
  for (;;) {
    const line = await talk.ask();
    if (!line) return line === '' ? usual : undefined;
    try {
      const seats = nameSeats(parseSeats(line), names);
      if (!sharedName(seats)) return seats;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    talk.say(lineMode.menu.badPlayers);
  }
}

async function askCode(talk: Conversation): Promise<AnyClient | undefined> {
  talk.say(talk.text.challenge.askCode);
  for (;;) {
    const line = await talk.ask(undefined, tidyWhole);
    if (!line) return undefined;
    const invitation = readCode(line, talk.player.platform);
    if (typeof invitation !== 'string') return accept(talk.player, invitation);
    talk.say(talk.text.challenge[invitation]);
  }
}
