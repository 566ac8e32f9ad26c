import type { ReactNode } from 'react';
import { widthOf, wrapped } from '../../text/layout.ts';
import type { App } from '../app.ts';
import { FRAME_ROWS, Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { drawNotes, type KeyHint } from '../draw/footer.ts';
import { paint } from '../draw/theme.ts';
import type { Screen, Size } from '../screen.ts';
import { isCharacter, type Key } from '../terminal/keys.ts';

const MAX_TEXT_WIDTH = 72;

/** Text to read, which scrolls when it is long. */
export class PageScreen implements Screen {
  readonly #app: App;
  readonly #title: string;
  readonly #content: (width: number) => readonly string[];
  #top = 0;
  #lastTop = 0;
  #room = 1;

  constructor(app: App, title: string, content: (width: number) => readonly string[]) {
    this.#app = app;
    this.#title = title;
    this.#content = content;
  }

  onKey(key: Key): undefined {
    const steps: Partial<Record<Key['name'], number>> = {
      up: -1,
      down: 1,
      'page-up': -this.#room,
      'page-down': this.#room,
    };
    const step = isCharacter(key, ' ') ? this.#room : (steps[key.name] ?? 0);
    this.#top = Math.max(0, Math.min(this.#top + step, this.#lastTop));
    if (key.name === 'escape' || key.name === 'enter' || isCharacter(key, 'q')) this.#app.back();
  }

  render(size: Size): ReactNode {
    const { text, notices } = this.#app;
    const width = Math.min(size.width, MAX_TEXT_WIDTH);
    const lines = this.#content(width).flatMap((line) => (line === '' ? [''] : wrapped(line, width)));
    const indent = ' '.repeat((size.width - Math.max(...lines.map((line) => widthOf(line)))) >> 1);
    const margin = size.height > 16 ? 1 : 0;
    const footer = drawNotes(notices, size.width, notices.length > 0 ? 2 : margin);
    this.#room = size.height - FRAME_ROWS - footer.length - margin;
    this.#lastTop = Math.max(0, lines.length - this.#room);
    this.#top = Math.min(this.#top, this.#lastTop);

    const shown = lines
      .slice(this.#top, this.#top + this.#room)
      .map((line) => indent + line.replace(/■+/g, paint.accent));
    const place = `${this.#top + shown.length}/${lines.length}`;
    const scroll: KeyHint[] = this.#lastTop > 0 ? [['↑↓', `${text.keys.scroll} ${place}`]] : [];
    return (
      <Frame
        size={size}
        labels={[this.#title]}
        spareRows={this.#room - shown.length + margin}
        footer={footer}
        hints={[...scroll, ['esc', text.keys.back]]}
      >
        <Lines lines={shown} />
      </Frame>
    );
  }
}
