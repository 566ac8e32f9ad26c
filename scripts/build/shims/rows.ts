import stringWidth from 'string-width';

interface Operation {
  readonly type: 'write' | 'clip' | 'unclip';
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly transformers: readonly ((line: string, index: number) => string)[];
}

/**
 * Ink builds each frame cell by cell, parsing every colour code again. Where texts only stand side by side, and each
 * line closes the styles it opens, joining them gives the same screen. Otherwise this returns nothing, and Ink goes on.
 */
export function joinRows(
  operations: readonly Operation[],
  height: number,
): { output: string; height: number } | undefined {
  const rows = Array<string>(height).fill('');
  for (const { type, x, y, text, transformers } of operations) {
    if (type !== 'write') return undefined;
    for (const [i, written] of text.split('\n').entries()) {
      const row = rows[y + i];
      const line = transformers.reduce((changed, transform) => transform(changed, i), written);
      if (row === undefined || line === '') continue;
      const gap = x - stringWidth(row);
      if (gap < 0) return undefined;
      rows[y + i] = row + ' '.repeat(gap) + line;
    }
  }
  return { output: rows.map((row) => row.trimEnd()).join('\n'), height };
}
