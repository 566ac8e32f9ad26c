import type { Lines } from '../core/narrator.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { type Player, takeNotices } from '../player/player.ts';
import { toAscii } from '../text/ascii.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { KEY_SEQUENCE } from '../text/key-sequences.ts';
import type { Manner } from '../text/layout.ts';
import { describeNotice } from '../text/notices.ts';
import { LineInput } from './line-input.ts';

export interface ConversationOptions {
  readonly text: Catalogue;
  readonly manner: Manner;
}

/** What `/name` says. It gets the rest of the line, and costs nothing. */
export type Commands = Readonly<Record<string, (argument: string) => Lines | Promise<Lines>>>;

interface RoomContext {
  /** What can be done at any time, and the lines that `/help` says of it. */
  readonly commands: Commands;
  readonly help: Lines;
  /** Whether a pipe's moves wait for their turn. */
  readonly keepsMoves: boolean;
  /** Aborts when the room has gone, or has gone on to another game. */
  readonly signal: AbortSignal;
}

/** The lines of a paste follow one another sooner than this, and a typist's never do. */
export const BURST_GAP_MS = 25;

/** Line mode's output and input: sentences and lines, with no escape codes. */
export class Conversation {
  player: Player;
  text: Catalogue;
  readonly manner: Manner;
  /** Whether a person is typing, rather than a pipe. */
  readonly isLive: boolean = process.stdin.isTTY === true;
  /** Set while the game is in a room. */
  room: RoomContext | undefined;
  readonly #input = new LineInput();

  constructor(player: Player, { text, manner }: ConversationOptions) {
    this.player = player;
    this.text = text;
    this.manner = manner;
  }

  /** Prints each line, after anything the store has to report. */
  say(...lines: Lines): void {
    for (const notice of takeNotices(this.player)) {
      (notice.type === 'skipped' ? process.stdout : process.stderr).write(`${describeNotice(notice, this.text)}\n`);
    }
    const said = lines.filter(Boolean).join('\n');
    if (said !== '') process.stdout.write(`${this.manner === 'ascii' ? toAscii(said) : said}\n`);
  }

  /** The next line, safe to print. Nothing means that the input has ended, or that the signal called the wait off. */
  async ask(signal?: AbortSignal, tidy = tidyText): Promise<string | undefined> {
    const isPrompted = this.isLive && process.stdout.isTTY;
    if (isPrompted) process.stdout.write('> ');
    const line = await this.#input.next(signal);
    if (isPrompted && (line === undefined || this.#input.isHidden)) process.stdout.write('\n');
    return line === undefined ? undefined : safe(line, tidy);
  }

  /** The next line without a prompt, for one who is not being asked. A line that is not wanted yet stays unread. */
  async overhear(signal: AbortSignal, isWanted: (line: string) => boolean): Promise<{ line?: string } | 'ended'> {
    const line = await this.#input.peek(signal);
    if (line === undefined) return signal.aborted ? {} : 'ended';
    if (!isWanted(safe(line))) return {};
    await this.#input.next();
    return { line: safe(line) };
  }

  /** Throws away the rest of a paste, so that it costs one mistake at most. Says whether there was any. */
  async dropBurst(): Promise<boolean> {
    let dropped = 0;
    while (this.isLive) {
      const line = await this.#input.next(AbortSignal.timeout(BURST_GAP_MS));
      if (line === undefined) break;
      if (line.trim() !== '') dropped++;
    }
    return dropped > 0;
  }

  /** Turns the echo off or on again. Call it before the question is said, so that no quick typist outruns it. */
  hideTyping(isHidden: boolean): void {
    if (this.isLive) this.#input.isHidden = isHidden;
  }
}

function safe(line: string, tidy = tidyText): string {
  return tidy(line.replace(KEY_SEQUENCE, ''));
}

export const COMMAND = /^\/(\S+) ?(.*)/;

/** The English name of a slash command, typed in any case and in either language. Empty for any other line. */
export function commandName(line: string, { lineMode }: Catalogue): string {
  const typed = COMMAND.exec(line)?.[1]?.toLowerCase() ?? '';
  return Object.entries(lineMode.commands).find(([, own]) => own === typed)?.[0] ?? typed;
}
