import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const FIREFOX = 'test/firefox/*.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'firefox' ? FIREFOX : 'test/**/*.test.{ts,tsx}'],
    exclude: mode === 'firefox' ? [] : [FIREFOX],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
  },
}));
