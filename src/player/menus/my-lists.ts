import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type AnyMode, GAMES, MODES } from '../../games/index.ts';
import { fileSource, readList, regularFile } from '../../lists/list-file.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { WordFileError } from '../../lists/reader/word-file-error.ts';
import { listTitle, type WordSource } from '../../lists/word-source.ts';
import { rememberList, usedLists } from '../used-lists.ts';
import { FilePicker } from './file-picker.ts';
import { roomRow } from './friends.ts';
import { modeRow, startMode } from './modes.ts';
import type { Menu, MenuContext, Step } from './page.ts';
import { rowsOf } from './rows.ts';

const TYPED_LISTS_FOLDER = 'lists';
const MAX_TITLE_LENGTH = 60;

/** The lists that were used before, and the ways to bring another. */
export function myListsMenu(): Menu {
  const picker = new FilePicker(openList);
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
        onEnter: () => ({ open: listMenu(inPlay) }),
      },
      ...used.map(({ file }) => ({
        label: listTitle({ file }),
        value: tidyText(basename(dirname(file))),
        about: tidyText(file),
        onEnter: () => openList(context, file),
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

async function openList({ player, text }: MenuContext, path: string): Promise<Step> {
  // A pipe or a device would keep the game waiting.
  if (existsSync(path) && !regularFile(path)) return { refuse: text.quiz.notAFile(tidyText(path)) };
  const { folder, settings, options } = player.profile;
  const given = {
    lang: options.flags.lang,
    ...usedLists(folder).find(({ file }) => file === regularFile(path))?.readAs,
  };
  try {
    const list = fileSource(path, await readList(path, { ...given, lang: given.lang ?? settings.lang }), given);
    rememberList(folder, list);
    return { open: listMenu(list) };
  } catch (error) {
    if (!(error instanceof WordFileError)) throw error;
    return { refuse: text.files.problem(tidyText(path), error.problem) };
  }
}

/** A list's own page. Every mode that deals from lists is here, so a new game needs no row of its own. */
function listMenu(list: WordSource): Menu {
  return (context) => {
    const { text } = context;
    const modes = MODES.filter((mode) => !mode.ignoresLists && !mode.isForRoomsOnly);
    const rows = rowsOf(
      ...modes.map((mode) => ({ ...modeRow(context, mode), onEnter: () => playList(context, mode, list) })),
      roomRow(context, { words: list, phrases: list }),
    );
    return { type: 'rows', title: listTitle(list) || text.myLists.untitled, rows };
  };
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
    const title = tidyText(typed.replace(/[<>:"/\\|?*]/g, ' ')).replace(/^\.+/, '');
    if (title === '') return { refuse: say.askTitle };
    const taken = player.profile.folder.list(TYPED_LISTS_FOLDER).map((name) => name.toLowerCase());
    return taken.includes(`${title}.txt`.toLowerCase()) ? { refuse: say.titleTaken } : { open: typingMenu(title) };
  },
});

function typingMenu(title: string): Menu {
  return (context) => ({
    type: 'question',
    kind: 'lines',
    title,
    question: context.text.myLists.askLines,
    onAnswer(lines) {
      if (lines.trim() === '') return { refuse: context.text.myLists.noLines };
      const path = context.player.profile.folder.writeText(`${TYPED_LISTS_FOLDER}/${title}.txt`, `${lines}\n`);
      // The data folder says why it could not be written.
      return path === undefined ? undefined : openList(context, path);
    },
  });
}
