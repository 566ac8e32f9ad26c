import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../src/lists/reader/limits.ts';
import { readWordFile } from '../../../src/lists/reader/read-file.ts';
import { WordFileError } from '../../../src/lists/reader/word-file-error.ts';
import { scratchFile, scratchFolder } from '../../scratch.ts';
import { brief, problemOf, read } from './reading.ts';

const problemWith = (path: string) => problemOf(() => readWordFile(path))?.type;

test('refuses a missing file, a folder and a file past the limit', () => {
  const large = scratchFile('cat\n');
  truncateSync(large, MAX_FILE_BYTES + 1);
  const paths = [join(scratchFolder(), 'none.txt'), scratchFolder(), large, 'a\0b'];
  expect(paths.map(problemWith)).toEqual(['missing', 'folder', 'too-large', 'unreadable']);
});

test.skipIf(process.platform === 'win32')('refuses a file it may not read', () => {
  const path = scratchFile('cat');
  chmodSync(path, 0);
  // Root may read anything, so it acts as nobody for a moment.
  if (process.geteuid() === 0) {
    process.seteuid('nobody');
    onTestFinished(() => process.seteuid(0));
  }
  expect(problemWith(path)).toBe('no-permission');
});

describe.skipIf(process.platform === 'win32')('a pipe', () => {
  function pipeFrom(command: string): string {
    const path = join(scratchFolder(), 'pipe');
    execFileSync('mkfifo', [path]);
    spawn('sh', ['-c', `${command} > "$0"`, path], { stdio: 'ignore' });
    return path;
  }

  test('is read to its end', () => {
    expect(brief(readWordFile(pipeFrom('yes cat | head -n 50000')))).toEqual(Array(50_000).fill('cat'));
  });

  test('is refused if it has none', () => {
    expect(problemWith(pipeFrom('yes cat'))).toBe('too-large');
  });
});

test.each([
  ['\xd0\xcf\x11\xe0\xa1\xb1', 'renamed.csv', 'old-office'],
  ['PK\x03\x04', 'list.docx', 'broken-archive'],
  ['%PDF-1.7\ncat', 'list.txt', 'other-format'],
  ['{\\rtf1 cat}', 'list.txt', 'other-format'],
  ['\0'.repeat(100), 'list.txt', 'binary'],
  [String.fromCharCode(...Array(256).keys()), 'list.txt', 'binary'],
  ['# only a comment\n', 'list.txt', 'empty'],
  ['word,clue\n', 'list.csv', 'empty'],
])('refuses case %#', (content, name, type) => {
  expect(problemOf(() => read(Buffer.from(content, 'latin1'), name))).toMatchObject({ type });
});

test('a message names the file, the cause and the fix, without control codes', () => {
  expect(new WordFileError('\x1b[2Jdeck.apkg', { type: 'anki-package' }).message).toBe(
    'deck.apkg is an Anki package. In Anki, export the deck as "Notes in Plain Text".',
  );
  expect(() => read('\n123\n456', 'sums.txt')).toThrow(
    'sums.txt has nothing playable: line 2 has no letter. Write one',
  );
  expect(() => read('123\na_b', 'sums.txt')).toThrow('line 2 has an underscore');
});
