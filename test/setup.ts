import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

fc.configureGlobal({ seed: 20261225 });

// Whatever a test forgets to pass, it cannot reach the user's own data folder.
const scratch = mkdtempSync(join(tmpdir(), 'hangwheel-test-'));
process.env.HANGWHEEL_TEST_FOLDER = scratch;
process.env.HANGWHEEL_HOME = join(scratch, 'home');
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
