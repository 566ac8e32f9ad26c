import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A new empty folder, removed when the test file ends. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.HANGWHEEL_TEST_FOLDER, 'case-'));
}

export function scratchFile(content, name = 'words.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
