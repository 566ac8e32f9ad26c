import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { measurePlay } from './play.ts';
import { measureStartUp } from './start-up.ts';

const scratch = mkdtempSync(join(tmpdir(), 'hangwheel-bench-'));
try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  await measureStartUp(scratch);
  await measurePlay(join(scratch, 'play'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
