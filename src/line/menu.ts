import type { AnyClient } from '../core/client.ts';
import { graphemes } from '../core/letters/tiles.ts';
import { tidyWhole } from '../lists/reader/tidy.ts';
import { helpMenu, homeMenu } from '../player/menus/home.ts';
import {
  BACK,
  type Menu,
  type MenuContext,
  type Page,
  type QuestionPage,
  type Row,
  type RowsPage,
  type Step,
} from '../player/menus/page.ts';
import { MenuStack } from '../player/menus/stack.ts';
import { needsName } from '../room/guest.ts';
import type { RoomOpening } from '../room/host.ts';
import { BURST_GAP_MS, type Conversation, commandName } from './conversation.ts';

const QUIT: Step = { close: 'program' };

/** Walks the menus until they lead to a match. They open on the home page, or on `first`. Nothing means leaving. */
export async function askMenus(
  talk: Conversation,
  from: { first?: Menu; last?: AnyClient },
): Promise<AnyClient | undefined> {
  const match = from.last?.snapshot().isOver ? undefined : from.last;
  const context: MenuContext = { player: talk.player, text: talk.text, match, lineManner: talk.manner };
  const stack = new MenuStack(context, from.first ?? homeMenu(context));
  for (;;) {
    const exit = await stack.take(askPage(talk, stack.page, stack.open.length === 1));
    talk.text = stack.context.text;
    talk.player = stack.context.player;
    if (!exit) continue;
    if ('play' in exit) return exit.play;
    if ('close' in exit) return exit.close === 'menus' ? match : undefined;
    if ('become' in exit) return askMenus(talk, {});
    if ('refuse' in exit) talk.say(exit.refuse);
    else if (await attendRoom(talk, exit.room, exit.as)) return undefined;
    else return askMenus(talk, from);
  }
}

export async function askPage(talk: Conversation, page: Page, isFirst: boolean): Promise<Step> {
  talk.say(...(page.lines?.() ?? []).map((line) => (typeof line === 'string' ? line : line.heading)));
  if (page.type === 'rows') return askRows(talk, page, isFirst);
  if (page.type === 'question') return askQuestion(talk, page);
  talk.say(page.code);
  return BACK;
}

/** What a line does at any prompt, if it is a command or the input has ended. */
function commandStep(talk: Conversation, line: string | undefined): Step {
  const command = line === undefined ? 'quit' : commandName(line.trim(), talk.text);
  if (command === 'quit') return QUIT;
  return command === 'menu' ? BACK : undefined;
}

async function askRows(talk: Conversation, page: RowsPage, isFirst: boolean): Promise<Step> {
  const { rows, initial = 0 } = page;
  const say = talk.text.menu;
  // A card says what it is. A form's rows would drown in their explanations.
  const described = ({ label, value, about, icon }: Row): string =>
    [label.replace(/^\d+\. |^ +/, ''), value && ` (${value})`, icon && about && `: ${about}`].filter(Boolean).join('');
  talk.say(...rows.map((row, i) => `${i + 1}. ${described(row)}`));
  for (;;) {
    talk.say(`${talk.text.lineMode.menu.choose} ${isFirst ? say.lineCommands : say.lineBack}`);
    const line = await talk.ask(undefined, tidyWhole);
    const step = commandStep(talk, line);
    if (step || line === undefined) return step;
    if (commandName(line, talk.text) === 'help') return { open: helpMenu };
    if (line === '0') return page.onBack ? page.onBack() : BACK;
    const row = rows[line === '' ? Math.max(0, initial) : Number(line) - 1];
    if (row) return row.field ? askField(talk, row) : row.onEnter?.();
    // A file may be dragged in here, as on the full screen.
    const box = rows.find(({ field, onEnter }) => field && onEnter);
    if (box && Number.isNaN(Number(line))) return fillIn(box, line);
  }
}

async function askField(talk: Conversation, row: Row): Promise<Step> {
  talk.say(row.field?.question);
  const line = await talk.ask(undefined, tidyWhole);
  const step = commandStep(talk, line);
  return step === BACK ? undefined : (step ?? fillIn(row, line ?? ''));
}

async function fillIn({ field, onEnter }: Row, line: string): Promise<Step> {
  field?.onChange(shortened(line, field.maxLength));
  return onEnter?.();
}

async function askQuestion(talk: Conversation, page: QuestionPage): Promise<Step> {
  const { question, kind, maxLength, fallback, onAnswer } = page;
  if (kind === 'hidden') talk.hideTyping(true);
  talk.say(question);
  const line = kind === 'lines' ? await askLines(talk) : await talk.ask(undefined, tidyWhole);
  if (kind === 'hidden') talk.hideTyping(false);
  const answer = line ?? fallback;
  const command = commandStep(talk, answer);
  if (command || answer === undefined) return command;
  const step = await onAnswer(shortened(answer, maxLength));
  // There is no Esc here, so an empty line that is no answer goes back.
  return answer === '' && kind !== 'hidden' && step && 'refuse' in step ? BACK : step;
}

/** Lines up to an empty one. An empty line within a paste does not end it. */
async function askLines(talk: Conversation): Promise<string | undefined> {
  const lines: string[] = [];
  for (;;) {
    const isAfterEmpty = lines.at(-1) === '';
    const line = await talk.ask(isAfterEmpty ? AbortSignal.timeout(BURST_GAP_MS) : undefined, String);
    if (line === undefined) return lines.length > 0 ? lines.join('\n').trim() : undefined;
    if (commandStep(talk, line)) return line;
    lines.push(line);
  }
}

function shortened(line: string, maxLength = Infinity): string {
  return line.length > maxLength ? graphemes(line).slice(0, maxLength).join('').trim() : line;
}

/** Says whether the player has left, as after `host` or `join`. One who is turned away, or whose room closes, has not. */
async function attendRoom(talk: Conversation, room: RoomOpening, player = talk.player): Promise<boolean> {
  const { hostRoom, visitRoom } = await import('./room.ts');
  talk.player = player;
  if (room.type === 'host') {
    await hostRoom(talk, room.host).finally(room.host.close);
    return true;
  }
  const { guest } = room;
  const { problem: atFirst } = await guest.settled();
  if (atFirst === null || needsName(atFirst)) await visitRoom(talk, guest);
  const { problem } = guest.state();
  guest.leave();
  talk.room = undefined;
  if (problem === null || needsName(problem)) return true;
  talk.say(talk.text.room.problems[problem]);
  return false;
}
