import { commandName } from './command.ts';
import type { Conversation } from './conversation.ts';

/** Enter alone takes the first. Nothing means that the input has ended. */
export async function askChoice<Value>(
  talk: Conversation,
  rows: readonly (readonly [label: string, value: Value])[],
): Promise<Value | undefined> {
  talk.say(...rows.map(([label], i) => `${i + 1}. ${label}`));
  for (;;) {
    talk.say(talk.text.lineMode.menu.choose);
    const line = await talk.ask();
    if (line === undefined || commandName(line, talk.text) === 'quit') return undefined;
    const row = rows[line === '' ? 0 : Number(line) - 1];
    if (row) return row[1];
  }
}
