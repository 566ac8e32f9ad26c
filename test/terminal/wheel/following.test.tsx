import { expect, test } from 'vitest';
import { WheelStage } from '../../../src/terminal/wheel/wheel-stage.tsx';
import { playerWith } from '../../player.ts';
import { fakeTheClock, showScreen } from '../screen.tsx';
import { PHRASE } from './game.ts';

/** A screen that holds no seat and cannot pause the game, as a guest's cannot. */
async function watch(props = {}) {
  fakeTheClock();
  const seats = [{ name: 'Ana' }, { name: 'Rui' }];
  const played = playerWith({ phrases: PHRASE, seed: '1' }).games.start('wheel', { seats, rules: 'show' });
  let seen = null;
  function snapshot() {
    const own = played.snapshot();
    if (seen?.revision !== own.revision) seen = { ...own, active: [], view: { ...own.view, moves: [] } };
    return seen;
  }
  const match = { ...played, snapshot, pause: () => () => {} };
  const stage = <WheelStage match={match} seats={[]} endingHints={[]} onEndingKey={() => {}} {...props} />;
  return Object.assign(await showScreen(stage, { isAnimated: true, columns: 40, rows: 12 }), { played });
}

test('keys make no move on a screen with no seat', async () => {
  const app = await watch();
  expect(await app.type('\r', 's')).toContain('Ana is playing');
  expect(app.played.snapshot().revision).toBe(0);
});

test('it leaves the standings when the game has moved on', async () => {
  const app = await watch();
  await app.played.send({ type: 'solve', text: PHRASE });
  expect(await app.wait(10_000)).toContain('Standings');
  await app.played.send({ type: 'spin' });
  expect(await app.wait()).toContain('Round 2 of 3');
});

test('the standings can be given a time', async () => {
  const app = await watch({ standingsMs: 2000 });
  await app.played.send({ type: 'solve', text: PHRASE });
  expect(await app.wait(3500)).toContain('Standings');
  expect(await app.wait(4000)).toContain('Rui is playing');
});

test('it catches up with a run of moves', async () => {
  const app = await watch();
  for (const text of 'tbrlhn') {
    while (app.played.snapshot().view.phase === 'spin') void app.played.send({ type: 'spin' });
    void app.played.send({ type: 'call', text });
  }
  expect(await app.wait(5000)).toMatch(/calls N/);
});
