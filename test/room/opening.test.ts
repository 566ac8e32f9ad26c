import { expect, onTestFinished, test, vi } from 'vitest';
import { openPlayer } from '../../src/cli/front-end.ts';
import { threadAdviser } from '../../src/node/platform.ts';
import { walk } from '../player/menus/walk.ts';
import { playerWith } from '../player.ts';
import { until } from './party.ts';

test("the bots of a room opened from line mode's menu think in the solver's thread", async () => {
  const inThread = vi.spyOn(threadAdviser, 'botMove');
  const menus = await walk({ player: openPlayer(playerWith().profile), lineManner: 'drawn' });
  await menus.choose('With friends', 'Open a room', 'Game');
  await menus.fill(menus.labels().at(-2), 'Ana');
  const { host } = (await menus.choose(menus.labels().at(-1))).room;
  onTestFinished(() => host.close());
  expect([host.options.game, host.options.bind, host.room.start()]).toEqual(['wheel', '127.0.0.1', true]);
  host.room.game.skip();
  await until(() => host.state().match.snapshot().revision > 1);
  expect(inThread).toHaveBeenCalled();
});
