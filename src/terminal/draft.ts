import { graphemes } from '../core/letters/graphemes.ts';
import { MAX_ANSWER_LENGTH } from '../lists/reader/limits.ts';
import { tidyWhole } from '../lists/reader/tidy.ts';
import type { Keystroke } from './tty/keys.ts';

/** What is typed at a prompt after one more key. Keys that do not edit leave it as it is. */
export function editDraft(draft: string, key: Keystroke, maxLength: number = 2 * MAX_ANSWER_LENGTH): string {
  switch (key.name) {
    case 'character':
    case 'paste': {
      const added =
        key.name === 'character'
          ? key.text
          : key.text
              .slice(0, 2 * maxLength)
              .split(/\s+/)
              .map(tidyWhole)
              .join(' ')
              .trim();
      const edited = (draft + added).trimStart().normalize('NFC');
      return edited.length > maxLength ? graphemes(edited).slice(0, maxLength).join('') : edited;
    }
    case 'backspace':
      return graphemes(draft).slice(0, -1).join('');
    case 'ctrl-w':
      return draft.replace(/\S*\s*$/, '');
    case 'ctrl-u':
      return '';
    default:
      return draft;
  }
}
