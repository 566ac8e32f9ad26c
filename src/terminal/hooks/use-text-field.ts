import { useState } from 'react';
import { editDraft } from '../draft.ts';
import { useKeypress } from './use-keypress.ts';

export interface TextFieldOptions {
  readonly initial?: string;
  readonly maxLength?: number | undefined;
  readonly isActive?: boolean;
}

/** What is typed, pasted and erased at a prompt. What Enter does is the screen's to say. */
export function useTextField(options: TextFieldOptions = {}): [value: string, setValue: (value: string) => void] {
  const { initial = '', maxLength, isActive = true } = options;
  const [value, setValue] = useState(initial);
  useKeypress((key) => setValue((typed) => editDraft(typed, key, maxLength)), { isActive });
  return [value, setValue];
}
