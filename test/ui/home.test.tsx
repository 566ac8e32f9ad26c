import { expect, test } from 'vitest';
import { showApp } from './app.tsx';

test('leaving', async () => {
  const app = await showApp({ open: () => ({ type: 'wheel-setup' }) });
  await app.choose('Leave');
  expect(app.hasLeft).toBe(true);
});
