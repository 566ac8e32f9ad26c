import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const ALL = 'test/**/*.test.{ts,tsx}';
const FIREFOX = 'test/firefox/*.test.ts';
/** These mock a module or keep a browser. The others share their modules, which saves loading Ink for each file. */
const ISOLATED = ['test/browser/*.test.ts', 'test/{library/installed,player/latest,reports/writer}.test.ts'];

export default defineConfig(({ mode }) => ({
  test: {
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    // Tests in a browser or a pty mostly wait, so one more worker keeps every core busy.
    maxWorkers: availableParallelism() + 1,
    projects:
      mode === 'firefox'
        ? [{ extends: true, test: { name: 'firefox', include: [FIREFOX] } }]
        : [
            { extends: true, test: { name: 'isolated', include: ISOLATED } },
            {
              extends: true,
              test: { name: 'shared', include: [ALL], exclude: [FIREFOX, ...ISOLATED], isolate: false },
            },
          ],
  },
}));
