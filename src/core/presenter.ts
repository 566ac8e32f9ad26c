import type { GameText } from '../text/catalogue.ts';
import type { CommonRefusal, GameTypes } from './game.ts';
import type { About } from './schemas.ts';

/** A key of a real keyboard. */
export interface KeyPress {
  /** `character`, `paste`, or a name such as `enter`, `escape`, `backspace` or `left`. */
  readonly name: string;
  /** The character or the pasted text. */
  readonly text: string;
  /** An Enter that bounced or is held down. */
  readonly isRepeat?: boolean;
}

/** What a player did, on any device. Actions and letters alone reach every move. */
export type Intent =
  | ({ readonly type: 'key' } & KeyPress)
  | { readonly type: 'action'; readonly id: string }
  /** A drawn key was pressed. */
  | { readonly type: 'letter'; readonly text: string }
  /** All the text of a field that edits itself. */
  | { readonly type: 'field'; readonly text: string };

/** The actions that the app carries out. A presenter only offers them. */
export const REQUESTS = ['again', 'review', 'copy', 'calendar', 'rules', 'say', 'menu', 'leave'] as const;
export type AppRequest = (typeof REQUESTS)[number];

/** Something that can be done now: a key hint, a button, a click target. */
export interface PlayerAction {
  readonly id: string;
  /** The key that presses it: `enter`, `esc`, `space`, `tab` or a character. Some have none. */
  readonly key?: string | undefined;
  readonly label: string;
  readonly short?: string | undefined;
  /** Small print for a button, such as a price. */
  readonly detail?: string | undefined;
  /** Set on each of a few alternatives, which are drawn side by side. */
  readonly isSelected?: boolean;
  /** People press it several times, so the presses just after it are dropped. */
  readonly isPressedOften?: boolean;
  /** Its move is on the way to the host. */
  readonly isSent?: boolean;
}

export interface Note {
  readonly text: string;
  readonly tone: 'plain' | 'quiet' | 'strong' | 'accent' | 'good' | 'bad' | 'warning';
  /** The part of the text that comes from a list, and may run in the other direction. */
  readonly quote?: string;
  /** A small screen may leave it out. */
  readonly isExtra?: boolean;
}

/** Why a drawn key does nothing: it was played, it is on its way to the host, or it is not for this move. */
export type KeyState = 'hit' | 'miss' | 'sent' | 'off';

export interface Prompt {
  /** From the fullest down. */
  readonly labels: readonly string[];
  readonly draft: string;
  /** The draft drew a warning, and goes only if it is sent again. */
  readonly isHeld: boolean;
}

/** What every game shows. Each adds its own board. */
export interface Presentation {
  readonly title: string;
  /** For the header, the most important first. */
  readonly labels: readonly (string | false | undefined)[];
  /** In rising order of importance. */
  readonly notes: readonly Note[];
  readonly prompt?: Prompt | undefined;
  /** The last is the way out. */
  readonly actions: readonly PlayerAction[];
  /** Names the word or the turn that a draft belongs to. */
  readonly turn: string;
  /** Changes when a move has cost something. What was typed ahead of that is dropped. */
  readonly setbacks: string;
  /** Names an ending. For a second after a new one, only the menu is offered, since a key was meant as a move. */
  readonly guard?: string | undefined;
}

/** What a presenter is told by the app around it. */
export interface Context<History = never, Text = GameText> {
  readonly text: Text;
  /** Whether a letter key is a move without Enter. */
  readonly isInstant: boolean;
  readonly isAnimated: boolean;
  /** Whether the app can say a word aloud. */
  readonly canSpeak?: boolean | undefined;
  /** What the player's earlier games add. A guest's page has none. */
  readonly history?: History | undefined;
  readonly room?: RoomRole | undefined;
}

export interface RoomRole {
  /** The name and the seat of the guest at this screen. One who only presents or watches has no seat. */
  readonly name?: string | undefined;
  readonly seat?: number | undefined;
  /** `page` is a guest's browser. */
  readonly screen: 'host' | 'guest' | 'page';
}

/** A match as it stands, with its context. */
export interface Situation<Types extends GameTypes, History = never, Text = GameText> extends Context<History, Text> {
  readonly about: About;
  readonly revision: number;
  readonly view: Types['view'];
  readonly events: readonly Types['event'][];
  readonly active: readonly number[];
  readonly isOver: boolean;
  /** In milliseconds, from any fixed moment. */
  readonly now: number;
  /** The moves that have not been answered yet. */
  readonly sent: readonly Types['move'][];
  /** Why the latest move was refused, until the next input or news. */
  readonly refusal: Types['refusal'] | CommonRefusal | undefined;
}

export interface Response<Ui, Move> {
  readonly ui: Ui;
  readonly move?: Move | undefined;
  /** Needed only where several seats share a keyboard and may all move. */
  readonly seat?: number | undefined;
}

/** A time that a presenter waits. Each new object starts a new wait. */
export interface Wait {
  /** Without it, only the player ends the wait. */
  readonly ms: number | undefined;
  /** Whether the match's bots and clock wait too. */
  readonly pausesMatch?: boolean;
}

/** How a game is played on a screen, as pure functions. `Ui` is what is not in the match, such as a draft. */
export interface Presenter<Types extends GameTypes, Ui, Shown extends Presentation, History = never, Text = GameText> {
  start(situation: Situation<Types, History, Text>): Ui;
  /** The match has changed. */
  update?(ui: Ui, situation: Situation<Types, History, Text>): Ui;
  /** A key that an action offers comes as that action, and an action comes only while it is offered. */
  input(ui: Ui, situation: Situation<Types, History, Text>, intent: Intent): Response<Ui, Types['move']>;
  present(ui: Ui, situation: Situation<Types, History, Text>): Shown;
  wait?(ui: Ui): Wait | undefined;
  afterWait?(ui: Ui, situation: Situation<Types, History, Text>): Ui;
}

/** A list without the items whose condition failed. */
export function offered<Item extends object>(...items: readonly (Item | false | '' | null | undefined)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function menuAction({ keys }: GameText): PlayerAction {
  return { id: 'menu', key: 'esc', label: keys.menu };
}

/** The ways on from a finished game. In a room, only the host starts another. */
export function endingActions({ text, room }: Pick<Context, 'text' | 'room'>): PlayerAction[] {
  return offered<PlayerAction>(
    (!room || room.screen === 'host') && { id: 'again', key: 'enter', label: text.keys.playAgain },
    !room && { id: 'leave', key: 'q', label: text.keys.leave },
    menuAction(text),
  );
}

/** A row of any game's standings. */
export interface Finisher {
  readonly seat: number;
  readonly name: string;
  /** Counts from 1. Tied players share a place. */
  readonly place: number;
  readonly score: number;
  /** What the latest word added. */
  readonly points?: number;
  readonly isBot?: boolean;
}
