import { type ReactNode, useContext, useState } from 'react';
import { raceLength } from '../../games/race/index.ts';
import { MAX_ROUNDS } from '../../games/wheel/rules/constants.ts';
import { RULE_SETS } from '../../games/wheel/rules/sets/index.ts';
import { WHEEL_RULES } from '../../games/wheel/rules/types.ts';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { categoriesOf, categoryIn } from '../../lists/categories.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { withSettings } from '../../player/player.ts';
import type { Settings } from '../../player/settings.ts';
import { BINDS, Host } from '../../room/host.ts';
import { ROOM_GAMES, type RoomGame } from '../../room/protocol.ts';
import { describeSetting } from '../../text/home.ts';
import { ListPage } from '../components/list-page.tsx';
import { editDraft } from '../draft.ts';
import { KeyQueueContext } from '../hooks/use-keypress.ts';
import { type ListRow, stepped } from '../hooks/use-list.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useNotices } from '../hooks/use-notices.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { HostScreen } from './host-screen.tsx';

const REACHES = ['network', 'machine'] as const;
const SECONDS = [30, 45, 60, 90, 120, 180, 300, 0];
const ROUNDS = Array.from({ length: MAX_ROUNDS }, (_, i) => i + 1);

function choice<Value>(
  row: Pick<ListRow, 'label' | 'value' | 'about'>,
  values: readonly Value[],
  current: Value,
  onChoose: (value: Value) => void,
): ListRow {
  const onStep = (direction: 1 | -1): void => onChoose(stepped(values, current, direction));
  return { ...row, onStep, onEnter: () => onStep(1) };
}

/** What a room is to play, and who may come. Nothing listens until it is opened. */
export function RoomSetUpScreen(): ReactNode {
  const text = useText();
  const say = text.roomStage.setUp;
  const queue = useContext(KeyQueueContext);
  const { player, settings: own } = usePlayer();
  const { reset } = useNavigation();
  const { notify } = useNotices();
  const [game, setGame] = useState<RoomGame>('race');
  const [reach, setReach] = useState<(typeof REACHES)[number]>('network');
  const [name, setName] = useState('');
  // The rounds that the wheel remembers are no guide to a race.
  const [settings, setSettings] = useState<Settings>({ ...own, rounds: undefined });
  const change = (changes: Partial<Settings>): void => setSettings({ ...settings, ...changes });

  function open(): void {
    const request = { game, bind: BINDS[reach], name: tidyText(name) || undefined };
    queue.waitFor(
      Host.open(request, { player: withSettings(player, settings), text }).then(
        (host) => reset(<HostScreen host={host} isFromHome />),
        (error: NodeJS.ErrnoException) => notify(say.cannotOpen(error.code ?? error.message)),
      ),
    );
  }

  const isRace = game === 'race';
  const { rules, seconds } = settings;
  const { traits, defaultRounds } = RULE_SETS[rules];
  const { entries } = isRace ? player.supply.words : player.supply.phrases;
  const rounds = isRace ? raceLength(entries, settings) : (settings.rounds ?? defaultRounds);
  const categoryName = isRace ? 'category' : 'phraseCategory';
  const category = categoryIn(entries, settings[categoryName]);
  const categories = [...categoriesOf(entries).keys()];
  const rows: (ListRow | false)[] = [
    choice(
      { label: say.game, value: text.modes[game].label, about: say.aboutGames[game] },
      ROOM_GAMES,
      game,
      (next) => {
        setGame(next);
        change({ rounds: undefined });
      },
    ),
    !isRace &&
      choice(
        { label: text.seats.rules, value: text.wheel.rules[rules], about: text.wheel.aboutRules[rules] },
        WHEEL_RULES,
        rules,
        (next) => change({ rules: next }),
      ),
    (isRace || traits.hasRounds) &&
      choice(
        {
          label: isRace ? say.words : text.seats.rounds,
          value: String(rounds),
          about: isRace ? say.aboutWords : text.seats.aboutRounds,
        },
        ROUNDS,
        rounds,
        (next) => change({ rounds: next }),
      ),
    isRace &&
      choice(
        {
          label: say.time,
          value: seconds > 0 ? text.studio.seconds(seconds) : text.roomStage.noClock,
          about: say.aboutTime,
        },
        SECONDS,
        seconds,
        (next) => change({ seconds: next }),
      ),
    categories.length > 0 &&
      choice(
        { ...text.settings.category, value: describeSetting('category', category, text) },
        [undefined, ...categories],
        category,
        (next) => change({ [categoryName]: next }),
      ),
    choice({ label: say.reach, value: say.reaches[reach], about: text.room.reach[reach] }, REACHES, reach, setReach),
    {
      label: say.name,
      value: name || say.presenting,
      about: say.aboutName,
      onEnter: open,
      onKey: (key) => setName(editDraft(name, key, MAX_NAME_LENGTH)),
    },
    { label: say.open, about: text.room.reach[reach], onEnter: open },
  ];
  return <ListPage title={text.roomStage.host} rows={rows.filter((row) => row !== false)} />;
}
