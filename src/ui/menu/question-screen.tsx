import type { ReactNode } from 'react';
import { graphemes } from '../../engine/graphemes.ts';
import { wrapped } from '../../text/layout.ts';
import type { App } from '../app.ts';
import { FRAME_ROWS, Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { editDraft } from '../draft.ts';
import { drawNotes, drawPrompt } from '../draw/footer.ts';
import { paint } from '../draw/theme.ts';
import type { Screen, Size } from '../screen.ts';
import type { Key } from '../terminal/keys.ts';

export interface Question {
  readonly title: string;
  readonly question: string;
  readonly isHidden?: boolean;
  readonly maxLength?: number;
  /** Returns what is wrong with the answer, if anything. */
  onAnswer(answer: string): string | undefined;
}

const NOTE_ROWS = 3;

/** One thing to type. */
export class QuestionScreen implements Screen {
  readonly #app: App;
  readonly #question: Question;
  #draft = '';
  #complaint = '';

  constructor(app: App, question: Question) {
    this.#app = app;
    this.#question = question;
  }

  onKey(key: Key): undefined {
    this.#complaint = '';
    if (key.name === 'escape') this.#app.back();
    else if (key.name === 'enter') this.#complaint = this.#question.onAnswer(this.#draft) ?? '';
    else this.#draft = editDraft(this.#draft, key, this.#question.maxLength);
    // What cannot be seen cannot be mended, only typed again.
    if (this.#complaint && this.#question.isHidden) this.#draft = '';
  }

  render(size: Size): ReactNode {
    const { title, question, isHidden } = this.#question;
    const { keys } = this.#app.text;
    const width = Math.min(size.width, 56);
    const shown = isHidden ? '•'.repeat(graphemes(this.#draft).length) : this.#draft;
    const complaint = drawNotes([{ text: this.#complaint, tone: 'warning' }, ...this.#app.notices], width, NOTE_ROWS);
    const lines = [...wrapped(question, width).map(paint.strong), '', ...drawPrompt('', shown, width), ...complaint];
    return (
      <Frame
        size={size}
        labels={[title]}
        spareRows={size.height - FRAME_ROWS - lines.length}
        hints={[
          ['enter', keys.next],
          ['esc', keys.back],
        ]}
      >
        <Lines lines={lines.map((line) => ' '.repeat((size.width - width) >> 1) + line)} />
      </Frame>
    );
  }
}
