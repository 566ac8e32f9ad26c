import type { AnyClient } from '../../core/client.ts';
import type { Entry } from '../../core/game.ts';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import type { RoomOpening } from '../../room/host.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import type { Manner } from '../../text/layout.ts';
import type { Player } from '../player.ts';

export interface MenuContext {
  readonly player: Player;
  readonly text: Catalogue;
  /** The game that the menus were opened over. */
  readonly match?: AnyClient | undefined;
  /** How line mode words things. The full screen has none. */
  readonly lineManner?: Manner | undefined;
}

/** Gives its page as things stand, and is asked again after every step. A form keeps its state in its closure. */
export type Menu = (context: MenuContext) => Page;

/** A step that the front end must take. `become` is another profile, whose menus start afresh. */
export type Exit =
  | { readonly play: AnyClient }
  | { readonly room: RoomOpening; readonly as?: Player }
  | { readonly become: Player }
  | { readonly refuse: string }
  | { readonly close: 'menus' | 'program' };

/** Where a row or an answer leads. With nothing, the page stays. */
export type Step = Exit | { readonly open: Menu; readonly isInPlace?: boolean } | { readonly back: true } | undefined;
export type Action<Given extends unknown[] = []> = (...given: Given) => Step | Promise<Step>;

export const BACK: Step = { back: true };

export interface Row {
  readonly label: string;
  readonly value?: string | undefined;
  readonly about?: string | undefined;
  /** A row with an icon is drawn as a card where there is room. */
  readonly icon?: string | undefined;
  readonly onEnter?: Action;
  /** A letter that presses the row on the full screen. */
  readonly key?: string;
  /** The left and right arrows. */
  readonly onStep?: Action<[direction: 1 | -1]>;
  /** Typing on a row that has none goes to the page's first. */
  readonly field?: Field;
  /** The row that Enter moves to after a form's last field. */
  readonly isSubmit?: boolean;
}

/** Text that is typed into a row. */
export interface Field {
  /** Stands before the text while it is typed. */
  readonly prefix: string;
  /** How line mode asks for it. */
  readonly question: string;
  readonly text: string;
  readonly maxLength: number;
  onChange(text: string): void;
}

export type Line = string | { readonly heading: string };

/** A line of a user's file, and what is played of it. */
export interface SampleRow {
  readonly source: string;
  readonly entry?: Entry | undefined;
}

interface BasePage {
  readonly title: string;
  /** What is read before the rows or the question. */
  lines?(): readonly Line[];
  /** The full screen's own way to draw the page. Line mode needs none. */
  readonly drawing?:
    | { readonly name: 'home' | 'cards' | 'calendar' | 'statistics' }
    | { readonly name: 'wheel'; readonly wedges: readonly Wedge[] }
    | { readonly name: 'sample'; readonly sample: readonly SampleRow[] };
}

/** Rows to choose from. A form is one whose rows hold values. */
export interface RowsPage extends BasePage {
  readonly type: 'rows';
  readonly rows: readonly Row[];
  /** The row that is selected at first. */
  readonly initial?: number;
  /** Where Esc leads, if not simply back. */
  readonly onBack?: Action;
}

/** One thing to type. */
export interface QuestionPage extends BasePage {
  readonly type: 'question';
  readonly question: string;
  readonly maxLength?: number;
  /** A hidden answer is not shown, and one of many lines ends at an empty line. */
  readonly kind?: 'hidden' | 'lines';
  /** The answer that is taken if the input ends. */
  readonly fallback?: string;
  readonly onAnswer: Action<[answer: string]>;
}

export interface TextPage extends BasePage {
  readonly type: 'text';
  /** Something to copy, which follows the lines. */
  readonly code?: string;
}

export type Page = RowsPage | QuestionPage | TextPage;
