import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type AnyMode, GAMES, MODES } from '../../games/index.ts';
import { regularFile } from '../../lists/list-file.ts';
import type { ReadChoices } from '../../lists/reader/choices.ts';
import { hasLetter, tidyText } from '../../lists/reader/tidy.ts';
import { WordFileError } from '../../lists/reader/word-file-error.ts';
import { listTitle, type WordSource } from '../../lists/word-source.ts';
import { forgetList, openReading, type Reading, rememberList, sourceOf, usedLists } from '../reading.ts';
import { FilePicker } from './file-picker.ts';
import { roomRow } from './friends.ts';
import { modeRow, startMode } from './modes.ts';
import { BACK, type Menu, type MenuContext, type Row, type Step } from './page.ts';
import { previewMenu, sampleOf, showingSample } from './preview.ts';
import { rowsOf } from './rows.ts';
import { teachersMenu } from './teachers.ts';

const TYPED_LISTS_FOLDER = 'lists';
const MAX_TITLE_LENGTH = 60;

/** The lists that were used before, and the ways to bring another. */
export function myListsMenu(): Menu {
  const picker = new FilePicker(openFile);
  return (context) => {
    const { supply, profile } = context.player;
    const { myLists: say, menu } = context.text;
    const inPlay = supply.own.words ?? supply.own.phrases;
    const used = usedLists(profile.folder).filter(({ file }) => file !== inPlay?.file && regularFile(file));
    const rows = rowsOf(
      inPlay && {
        label: listTitle(inPlay) || say.untitled,
        value: say.inPlay,
        about: tidyText(inPlay.file ?? ''),
        onEnter: () => (inPlay.file ? openFile(context, inPlay.file, inPlay.readAs) : { open: pipedListMenu(inPlay) }),
      },
      ...used.map(({ file }) => ({
        label: listTitle({ file }),
        value: tidyText(basename(dirname(file))),
        about: tidyText(file),
        onEnter: () => openFile(context, file),
      })),
      picker.row(context),
      {
        label: say.newList,
        about: say.aboutNewList,
        onEnter: () => (profile.folder.isSaving ? { open: titleMenu } : { refuse: menu.about.unsaved }),
      },
      inPlay && { label: say.builtIn, about: say.aboutBuiltIn, onEnter: () => void supply.playBuiltIn() },
    );
    return { type: 'rows', title: say.title, rows };
  };
}

/** Opens a list's page, by way of the preview if its reading is in doubt. */
async function openFile({ player, text }: MenuContext, path: string, given?: ReadChoices): Promise<Step> {
  const { profile } = player;
  const file = regularFile(path);
  // A pipe or a device would keep the game waiting.
  if (existsSync(path) && !file) return { refuse: text.quiz.notAFile(tidyText(path)) };
  try {
    const reading = await openReading(profile, path, given ?? { lang: profile.options.flags.lang });
    if (file) rememberList(profile.folder, { file });
    if (!reading.needsPreview) return { open: listMenu(reading) };
    return { open: previewMenu(reading, (accepted) => ({ open: listMenu(accepted), isInPlace: true })) };
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    return { refuse: text.files.problem(tidyText(basename(path)), error.problem) };
  }
}

/** A list's own page: its first entries, and all that can be done with it. */
function listMenu(first: Reading): Menu {
  let reading = first;
  return (context) => {
    const { player, text } = context;
    const { myLists: say } = text;
    const list = sourceOf(reading);
    function onAccept(accepted: Reading): Step {
      reading = accepted;
      player.supply.renew(sourceOf(reading));
      return BACK;
    }
    function forget(): Step {
      forgetList(player.profile.folder, list.file ?? '');
      return BACK;
    }
    const rows = [
      ...playRows(context, list),
      { ...text.homework.teachers, onEnter: () => ({ open: teachersMenu(list) }) },
      { ...say.reading, onEnter: () => ({ open: previewMenu(reading, onAccept) }) },
      { ...say.forget, onEnter: forget },
    ];
    const title = `${listTitle(list)}: ${text.preview.entries(list.entries.length, list.skipped)}`;
    return { type: 'rows', title, rows, ...showingSample(sampleOf(reading.list), text) };
  };
}

/** A list that came through a pipe cannot be read again, only played. */
function pipedListMenu(list: WordSource): Menu {
  return (context) => ({ type: 'rows', title: context.text.myLists.untitled, rows: playRows(context, list) });
}

/** Every mode that deals from lists is here, so a new game needs no row of its own. */
function playRows(context: MenuContext, list: WordSource): Row[] {
  const modes = MODES.filter((mode) => !mode.ignoresLists && !mode.isForRoomsOnly);
  return [
    ...modes.map((mode) => ({ ...modeRow(context, mode), onEnter: () => playList(context, mode, list) })),
    roomRow(context, { words: list, phrases: list }),
  ];
}

/** The list stays in play afterwards, as one that a flag gave. */
function playList(context: MenuContext, mode: AnyMode, list: WordSource): Step {
  const { supply } = context.player;
  const before = supply.own;
  supply.own = { ...before, [GAMES[mode.game].list]: list };
  const step = startMode(context, mode.name);
  if (step && 'refuse' in step) supply.own = before;
  else supply.noteList(list);
  return step;
}

const titleMenu: Menu = ({ player, text: { myLists: say } }) => ({
  type: 'question',
  title: say.newList,
  question: say.askTitle,
  maxLength: MAX_TITLE_LENGTH,
  onAnswer(typed) {
    // These cannot be in a file's name on every system.
    const title = tidyText(typed.replace(/[<>:"/\\|?*]/g, ' ')).replace(/^[. ]+/, '');
    if (title === '') return { refuse: say.askTitle };
    // An earlier list of that name is never overwritten.
    const taken = player.profile.folder.list(TYPED_LISTS_FOLDER).map((name) => name.toLowerCase());
    let free = title;
    for (let n = 2; taken.includes(`${free}.txt`.toLowerCase()); n++) free = `${title} ${n}`;
    return { open: typingMenu(free) };
  },
});

function typingMenu(title: string): Menu {
  return (context) => ({
    type: 'question',
    kind: 'lines',
    title,
    question: context.text.myLists.askLines,
    onAnswer(lines) {
      if (!hasLetter(lines)) return { refuse: context.text.myLists.noLines };
      const path = context.player.profile.folder.writeText(`${TYPED_LISTS_FOLDER}/${title}.txt`, `${lines}\n`);
      // The data folder says why it could not be written.
      return path === undefined ? undefined : openFile(context, path);
    },
  });
}
