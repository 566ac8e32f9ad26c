import { useState } from 'react';
import { editDraft } from '../../core/draft.ts';
import type { Key } from '../tty/keys.ts';
import { useKeypress } from './use-keypress.ts';

export interface TextFieldOptions {
  readonly initial?: string;
  readonly maxLength?: number | undefined;
  readonly isActive?: boolean;
  /** It has many lines, and Enter starts another. */
  readonly isLong?: boolean;
}

/** What is typed, pasted and erased at a prompt. What Enter does is the screen's to say. */
export function useTextField(options: TextFieldOptions = {}): [value: string, setValue: (value: string) => void] {
  const { initial = '', maxLength, isActive = true, isLong } = options;
  const [value, setValue] = useState(initial);
  useKeypress((key) => setValue((typed) => (isLong ? editLines(typed, key) : editDraft(typed, key, maxLength))), {
    isActive,
  });
  return [value, setValue];
}

/** Tabs are kept, since they part the cells that are pasted from a spreadsheet. */
function editLines(typed: string, key: Key): string {
  const start = typed.lastIndexOf('\n') + 1;
  if (key.name === 'paste') return typed + key.text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
  if (key.name === 'enter') return start < typed.length ? `${typed}\n` : typed;
  if (key.name === 'backspace' && start === typed.length) return typed.slice(0, -1);
  return typed.slice(0, start) + editDraft(typed.slice(start), key, Infinity);
}
