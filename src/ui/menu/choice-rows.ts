import { LEVELS } from '../../solver/levels.ts';
import { ARTS } from '../../store/records.ts';
import type { Settings } from '../../store/settings.ts';
import { catalogueFor } from '../../text/catalogue.ts';
import { categoriesOf, inCategory } from '../../words/categories.ts';
import { packLanguages } from '../../words/pack-files.ts';
import type { App } from '../app.ts';
import { ListScreen, type Row, stepped } from './list-screen.tsx';

const LIMITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20];

interface Choice<Value> {
  readonly label: string;
  readonly about: string;
  readonly values: readonly Value[];
  readonly current: Value;
  nameOf(value: Value): string;
  settingsFor(value: Value): Settings;
}

/** The arrows step through the values. Enter flips a switch, and opens any longer list. */
function choiceRow<Value>(app: App, { label, about, values, current, nameOf, settingsFor }: Choice<Value>): Row {
  const choose = (value: Value): void => app.lobby.choose(settingsFor(value));
  const onStep = (direction: 1 | -1): void => choose(stepped(values, current, direction));
  const rowFor = (value: Value): Row => ({
    label: nameOf(value),
    onEnter() {
      choose(value);
      app.back();
    },
  });
  const openList = (): void =>
    app.push(
      new ListScreen(app, () => ({ title: label, rows: values.map(rowFor) }), Math.max(0, values.indexOf(current))),
    );
  return {
    label,
    about,
    value: nameOf(current),
    onStep,
    onEnter: typeof current === 'boolean' ? () => onStep(1) : openList,
  };
}

/** The menu's rows for the choices that are remembered. */
export function choiceRows(app: App): Row[] {
  const { text, lobby } = app;
  const { menu } = text;
  const { category, level, lang, art, evil, limit, instant } = lobby.choices;
  const about = menu.about.choice;
  const onOff = { values: [false, true], nameOf: (isOn: boolean) => (isOn ? menu.on : menu.off) };
  const languages = packLanguages();
  return [
    choiceRow(app, {
      label: menu.category,
      about,
      values: [undefined, ...categoriesOf(lobby.entries).keys()],
      current: category && inCategory(lobby.entries, category)[0]?.category,
      nameOf: (name) => name ?? menu.any,
      settingsFor: (name) => ({ category: name }),
    }),
    choiceRow(app, {
      label: menu.level,
      about,
      values: [undefined, ...LEVELS],
      current: level,
      nameOf: (value) => (value ? text.levels[value] : menu.any),
      settingsFor: (value) => ({ level: value }),
    }),
    choiceRow(app, {
      label: menu.language,
      about,
      values: languages,
      current: lang,
      nameOf: (code) => (languages.includes(code) ? catalogueFor(code).languageName : code),
      settingsFor: (code) => ({ lang: code }),
    }),
    choiceRow(app, {
      label: menu.drawing,
      about: menu.about.drawing,
      values: ARTS,
      current: art,
      nameOf: (name) => text.arts[name],
      settingsFor: (name) => ({ art: name }),
    }),
    choiceRow(app, {
      ...onOff,
      label: menu.evil,
      about: menu.about.evil,
      current: evil,
      settingsFor: (isOn) => ({ evil: isOn }),
    }),
    choiceRow(app, {
      label: menu.limit,
      about,
      values: LIMITS,
      current: limit,
      nameOf: String,
      settingsFor: (n) => ({ limit: n }),
    }),
    choiceRow(app, {
      ...onOff,
      label: menu.instant,
      about: menu.about.instant,
      current: instant,
      settingsFor: (isOn) => ({ instant: isOn }),
    }),
  ];
}
