import type { ReactNode } from 'react';
import { clipped, padEnd, widthOf } from '../../text/layout.ts';
import type { App } from '../app.ts';
import { FRAME_ROWS, Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { drawNotes, type KeyHint } from '../draw/footer.ts';
import { paint } from '../draw/theme.ts';
import type { Screen, Size } from '../screen.ts';
import type { Key } from '../terminal/keys.ts';

export interface Row {
  readonly label: string;
  readonly value?: string | undefined;
  /** Shown while the row is selected. */
  readonly about?: string;
  onEnter(): void;
  /** The left and right arrows. */
  onStep?(direction: 1 | -1): void;
  /** Any other key. */
  onKey?(key: Key): void;
}

export interface List {
  readonly title: string;
  readonly rows: readonly Row[];
  /** What Enter does, if not "choose". */
  readonly enterLabel?: string;
  onEscape?(): void;
}

const NOTE_ROWS = 2;
const LABEL_WIDTH = 18;
const VALUE_WIDTH = 22;

/** Rows to choose from. The list is asked for afresh each time, so it follows the language and the choices. */
export class ListScreen implements Screen {
  readonly #app: App;
  readonly #list: () => List;
  #selected: number;

  constructor(app: App, list: () => List, selected = 0) {
    this.#app = app;
    this.#list = list;
    this.#selected = selected;
  }

  onKey(key: Key): undefined {
    const { rows, onEscape = () => this.#app.back() } = this.#list();
    const row = rows[this.#selected];
    if (key.name === 'escape') onEscape();
    else if (key.name === 'enter') row?.onEnter();
    else if (key.name === 'up' || key.name === 'down')
      this.#selected = (this.#selected + (key.name === 'up' ? rows.length - 1 : 1)) % rows.length;
    else if (key.name === 'left' || key.name === 'right') row?.onStep?.(key.name === 'left' ? -1 : 1);
    else row?.onKey?.(key);
  }

  render(size: Size): ReactNode {
    const { keys } = this.#app.text;
    const { title, rows, enterLabel = keys.choose } = this.#list();
    const selected = rows[this.#selected];
    const room = size.height - FRAME_ROWS - NOTE_ROWS;
    const first = Math.max(0, Math.min(this.#selected - (room >> 1), rows.length - room));
    const lines = this.#drawRows(rows, first, room, size.width);
    const notes = drawNotes(
      [{ text: selected?.about ?? '', tone: 'quiet' }, ...this.#app.notices],
      size.width,
      NOTE_ROWS,
    );
    const arrows: KeyHint = selected?.onStep ? ['←→', keys.change] : ['↑↓', keys.move];
    const hints: KeyHint[] = [['enter', enterLabel], arrows, ['esc', keys.back]];
    return (
      <Frame size={size} labels={[title]} spareRows={room - lines.length} footer={notes} hints={hints}>
        <Lines lines={lines} />
      </Frame>
    );
  }

  #drawRows(rows: readonly Row[], first: number, room: number, width: number): string[] {
    const shown = rows.slice(first, first + room);
    const hasValues = rows.some((row) => row.value);
    const widest = Math.max(LABEL_WIDTH, ...shown.map((row) => widthOf(row.label)));
    const labelWidth = Math.min(widest, hasValues ? width - 20 : width - 4);
    const indent = Math.max(0, width - labelWidth - (hasValues ? VALUE_WIDTH : 4)) >> 1;
    const valueWidth = width - indent - labelWidth - 3;
    return shown.map(({ label, value, onStep }, i) => {
      const isSelected = first + i === this.#selected;
      const isMoreAbove = i === 0 && first > 0;
      const isMoreBelow = i === shown.length - 1 && first + room < rows.length;
      const mark = isSelected ? paint.accent('▶') : paint.quiet(isMoreAbove ? '↑' : isMoreBelow ? '↓' : ' ');
      const name = padEnd(clipped(label, labelWidth), labelWidth);
      const [open, close] = isSelected && onStep ? ['‹ ', ' ›'] : ['  ', ''];
      const choice = value ? ` ${paint.accent(open + clipped(value, valueWidth - 4) + close)}` : '';
      return `${' '.repeat(indent)}${mark} ${isSelected ? paint.strong(paint.accent(name)) : name}${choice}`;
    });
  }
}

/** The value after or before the current one, round and round. */
export function stepped<Value>(values: readonly Value[], current: Value, direction: 1 | -1): Value {
  return values.at((values.indexOf(current) + direction) % values.length) as Value;
}
