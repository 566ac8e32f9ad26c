import { MODES, modeNamed, ROOM_GAMES, type RoomGame, roomRulesOf } from '../../games/index.ts';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { needsName } from '../../room/guest.ts';
import { CODE_LENGTH, parseSentAddress } from '../../room/protocol.ts';
import { accept, readCode, withSettings } from '../player.ts';
import type { OwnLists } from '../word-supply.ts';
import { MAX_PATH_LENGTH, typedPath } from './file-picker.ts';
import { modeRow } from './modes.ts';
import type { Menu, MenuContext, Row, Step } from './page.ts';
import { choiceRow, rowsOf } from './rows.ts';

const MAX_CODE_LENGTH = 10_000;
/** An address that is turned away this soon stays in its field. A slower room is waited for on the next screen. */
const QUICK_ANSWER_MS = 1500;
const REACHES = ['network', 'machine'] as const;

export const friendsMenu: Menu = (context) => {
  const { menu } = context.text;
  return {
    type: 'rows',
    title: menu.friends,
    drawing: { name: 'cards' },
    rows: [
      { ...roomRow(context), icon: 'friends' },
      { icon: 'code', label: menu.code, about: menu.about.code, onEnter: () => ({ open: codeMenu }) },
      ...MODES.filter((mode) => mode.isForFriends).map((mode) => ({ ...modeRow(context, mode), icon: mode.name })),
    ],
  };
};

/** The one box for whatever a friend has sent. */
const codeMenu: Menu = ({ player, text }) => ({
  type: 'question',
  title: text.menu.code,
  question: text.challenge.askCode,
  maxLength: MAX_CODE_LENGTH,
  async onAnswer(typed) {
    const invitation = readCode(typed, player.platform);
    if (typeof invitation !== 'string') return { play: accept(player, invitation) };
    const address = parseSentAddress(typed);
    if (!address) return { refuse: isPartOfAddress(typed) ? text.roomStage.notAnAddress : text.challenge[invitation] };
    const { joinRoom } = await import('../../room/terminal-guest.ts');
    const guest = joinRoom(address, undefined, player.profile.folder);
    await Promise.race([guest.settled(), new Promise((resolve) => setTimeout(resolve, QUICK_ANSWER_MS))]);
    const { problem } = guest.state();
    if (problem && !needsName(problem)) return { refuse: text.room.problems[problem] };
    return { room: { type: 'guest', guest } };
  },
});

/** A host without the room's code, or the room's code alone. */
function isPartOfAddress(typed: string): boolean {
  return !typed.includes('--code') && (/\w[.:]\w/.test(typed) || typed.trim().length === CODE_LENGTH);
}

/** `own` are the lists that the room deals from, if not those in play. */
export function roomRow(context: MenuContext, own?: OwnLists): Row {
  const { host, aboutHost } = context.text.roomStage;
  return { label: host, about: aboutHost, onEnter: () => ({ open: roomMenu(context, own) }) };
}

/** What a room is to play, and who may come. Nothing listens until it is opened. */
function roomMenu({ player: person, text, lineManner }: MenuContext, own = person.supply.own): Menu {
  const say = text.roomStage.setUp;
  // The rounds that the wheel remembers are no guide to a room.
  const player = withSettings(person, { ...person.profile.settings, rounds: undefined });
  player.supply.own = own;
  let game: RoomGame = 'race';
  // Line mode shows no warning beside the row that opens the room.
  let reach: (typeof REACHES)[number] = lineManner ? 'machine' : 'network';
  const typed = { name: '', report: '' };
  const hasReport = (): boolean => roomRulesOf(game).flags.includes('report');

  function fieldRow(part: keyof typeof typed, maxLength: number): Row {
    const { label, blank, about } = say[part];
    const onChange = (text: string): void => {
      typed[part] = text;
    };
    const field = { prefix: `${label}: `, question: about, text: typed[part], maxLength, onChange };
    return typed[part] ? { label: field.prefix + typed[part], about, field } : { label, value: blank, about, field };
  }

  async function openRoom(): Promise<Step> {
    const file = hasReport() && typed.report.trim();
    const { path: report, problem } = file ? player.reports.check(typedPath(file)) : {};
    if (file && problem) return { refuse: text.classReport.problems[problem](tidyText(file)) };
    const { BINDS, Host } = await import('../../room/host.ts');
    const request = { game, report, bind: BINDS[reach], name: tidyText(typed.name) || undefined };
    return Host.open(request, { player, text }).then(
      (host) => ({ room: { type: 'host', host }, as: player }),
      (error: NodeJS.ErrnoException) => ({ refuse: say.cannotOpen(error.code ?? error.message) }),
    );
  }

  return () => ({
    type: 'rows',
    title: text.roomStage.host,
    rows: rowsOf(
      choiceRow({
        label: say.game,
        about: say.aboutGames[game],
        values: ROOM_GAMES,
        current: game,
        nameOf: (game) => text.modes[game].label,
        onChoose(chosen) {
          game = chosen;
          player.profile.use({ rounds: undefined, kids: false });
        },
      }),
      ...(modeNamed(game)?.roomRows?.({ player, text }) ?? []),
      choiceRow({
        label: say.reach,
        about: text.room.reach[reach],
        values: REACHES,
        current: reach,
        nameOf: (reach) => say.reaches[reach],
        onChoose(chosen) {
          reach = chosen;
        },
      }),
      fieldRow('name', MAX_NAME_LENGTH),
      hasReport() && fieldRow('report', MAX_PATH_LENGTH),
      { label: say.open, about: text.room.reach[reach], isSubmit: true, onEnter: openRoom },
    ),
  });
}
