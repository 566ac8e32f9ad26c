import { type ReactNode, useMemo } from 'react';
import type { Pack } from '../../core/packs.ts';
import { plainName } from '../../lists/categories.ts';
import { type MenuSettingName, SETTING_ROWS } from '../../player/settings.ts';
import { describeSetting } from '../../text/home.ts';
import { ListPage } from '../components/list-page.tsx';
import { type ListRow, stepped } from '../hooks/use-list.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { usePlayer } from '../hooks/use-player.ts';
import { useText } from '../hooks/use-text.ts';
import { isFreshWord } from './use-ways.ts';

interface Choice {
  readonly label: string;
  readonly values: readonly unknown[];
  readonly current: unknown;
  nameOf(value: unknown): string;
  onChoose(value: unknown): void;
}

/** A list of the user's own stands among the packs. It is this run's, and so is not remembered. */
const OWN_LIST = Symbol('own list');

/** One row for each setting that has a menu. The arrows step it, and Enter flips a switch or opens a longer list. */
export function SettingsScreen(): ReactNode {
  const text = useText();
  const { player, settings, choose } = usePlayer();
  const { match, push } = useNavigation();
  const { supply } = player;
  const { entries } = supply.words;
  const menus = useMemo(
    () =>
      SETTING_ROWS.flatMap(([name, row]) =>
        row.menu ? [{ name: name as MenuSettingName, row, values: row.menu(entries) }] : [],
      ),
    [entries],
  );
  const isWordInPlay = match !== undefined && !match.snapshot().isOver && !isFreshWord(match);

  function choiceOf(name: MenuSettingName, values: readonly unknown[]): Omit<Choice, 'label'> {
    const nameOf = (value: unknown): string => describeSetting(name, value, text);
    if (name !== 'pack' || !supply.ownWords) {
      return {
        values,
        current: inForce(settings[name], values),
        nameOf,
        onChoose: (value) => choose({ [name]: value }),
      };
    }
    return {
      values: [OWN_LIST, ...values],
      current: supply.own.words ? OWN_LIST : settings.pack,
      nameOf: (value) => (value === OWN_LIST ? text.settingValues.ownList : nameOf(value)),
      onChoose(value) {
        supply.playOwnWords(value === OWN_LIST);
        choose(value === OWN_LIST ? {} : { pack: value as Pack });
      },
    };
  }

  const rows = menus.map(({ name, row, values: offered }): ListRow => {
    const { label, about } = text.settings[name];
    const { values, current, nameOf, onChoose } = choiceOf(name, offered);
    const onStep = (direction: 1 | -1): void => onChoose(stepped(values, current, direction));
    return {
      label,
      value: nameOf(current),
      about: row.changesDeal && isWordInPlay ? `${about} ${text.settingValues.fromNextWord}` : about,
      onStep,
      onEnter: () =>
        typeof current === 'boolean'
          ? onStep(1)
          : push(<ChoiceScreen {...{ label, values, current, nameOf, onChoose }} />),
    };
  });
  return <ListPage title={text.menu.settings} rows={rows} />;
}

/** A remembered value that this list lacks, such as another language's category, counts as "any" where there is one. */
function inForce(value: unknown, values: readonly unknown[]): unknown {
  const offered = values.find((other) => plainName(String(other)) === plainName(String(value)));
  return values.includes(undefined) ? offered : value;
}

function ChoiceScreen({ label, values, current, nameOf, onChoose }: Choice): ReactNode {
  const { back } = useNavigation();
  const rows = values.map((value) => ({
    label: nameOf(value),
    onEnter() {
      onChoose(value);
      back();
    },
  }));
  return <ListPage title={label} rows={rows} initial={values.indexOf(current)} />;
}
