import { isFreshWord } from '../../games/hangman/modes.ts';
import { MAX_NAME_LENGTH } from '../../games/wheel/seats.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { categoryIn } from '../../lists/word-source.ts';
import { type Catalogue, languageName } from '../../text/catalogue.ts';
import { withProfile } from '../player.ts';
import { DEFAULT_PROFILE, profileNames } from '../profile.ts';
import { type MenuSettingName, SETTING_ROWS } from '../settings.ts';
import { BACK, type Menu, type MenuContext, type Row, type Step } from './page.ts';
import { choiceRow } from './rows.ts';

/** A list of the user's own stands among the packs. It is this run's, and so is not remembered. */
const OWN_LIST = Symbol('own list');

/** One row for each setting that has a menu, and then the profiles. */
export const settingsMenu: Menu = (context) => {
  const { player, text, match } = context;
  const isWordInPlay = match !== undefined && !match.snapshot().isOver && !isFreshWord(match);
  const rows = SETTING_ROWS.flatMap(([name, { menu, changesDeal }]) => {
    if (!menu) return [];
    const row = settingRow(context, name as MenuSettingName, menu(player.supply.words.entries));
    return changesDeal && isWordInPlay ? { ...row, about: `${row.about} ${text.settingValues.fromNextWord}` } : row;
  });
  const profiles: Row = {
    label: text.profiles.title,
    value: profileLabel(player.profile.name, text),
    about: text.menu.about.profile,
    onEnter: () => ({ open: profilesMenu }),
  };
  return { type: 'rows', title: text.menu.settings, rows: [...rows, profiles] };
};

function settingRow({ player, text }: MenuContext, name: MenuSettingName, offered: readonly unknown[]): Row {
  const { profile, supply } = player;
  const { settings } = profile;
  const hasOwnList = name === 'pack' && supply.ownWords !== undefined;
  const value = name === 'category' ? categoryIn(supply.words.entries, settings.category) : settings[name];
  return choiceRow<unknown>({
    ...text.settings[name],
    values: hasOwnList ? [OWN_LIST, ...offered] : offered,
    current: hasOwnList && supply.own.words ? OWN_LIST : value,
    nameOf: (value) => valueName(name, value, text),
    onChoose(value) {
      if (hasOwnList) supply.playOwnWords(value === OWN_LIST);
      if (value !== OWN_LIST) profile.choose({ [name]: value });
    },
  });
}

function valueName(name: MenuSettingName, value: unknown, text: Catalogue): string {
  const { any, on, off, ownList } = text.settingValues;
  if (value === undefined) return any;
  if (value === OWN_LIST) return ownList;
  if (typeof value === 'boolean') return value ? on : off;
  if (name === 'lang') return languageName(String(value));
  // A limit of 6 mistakes is 7 lives.
  if (name === 'limit') return String(Number(value) + 1);
  const entry = text.settings[name];
  const shared: Partial<Record<MenuSettingName, object>> = { level: text.levels, art: text.arts };
  const names = Object.entries('values' in entry ? entry.values : (shared[name] ?? {}));
  return names.find(([known]) => known === value)?.[1] ?? String(value);
}

function profileLabel(name: string, text: Catalogue): string {
  return name === DEFAULT_PROFILE ? text.profiles.default : name;
}

const profilesMenu: Menu = ({ player, text }) => {
  const { profiles: say } = text;
  const { name: current, options } = player.profile;
  // With saving off, the present profile is in no folder.
  const names = [...new Set([DEFAULT_PROFILE, ...profileNames(options.home), current])];
  const become = (name: string): Step => (name === current ? BACK : { become: withProfile(player, name) });
  const askName: Menu = () => ({
    type: 'question',
    title: say.add,
    question: say.askName,
    maxLength: MAX_NAME_LENGTH,
    onAnswer: (typed) => (tidyText(typed) ? become(tidyText(typed)) : { refuse: say.noName }),
  });
  const rows = names.map((name) => ({
    label: profileLabel(name, text),
    value: name === current ? say.current : undefined,
    onEnter: () => become(name),
  }));
  const add: Row = { label: say.add, onEnter: () => ({ open: askName }) };
  return { type: 'rows', title: say.title, rows: [...rows, add], initial: names.indexOf(current) };
};
