import { hash } from '../../core/random.ts';
import { TIMES } from '../../games/wheel/rules/constants.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import type { Skill } from './skills.ts';

/**
 * When a bot buzzes, if that is before the next tile. It reacts to the first board that it `knows`, which may be some
 * tiles back. The view alone decides, so neither those tiles nor a resumed game can put the buzz off.
 */
export function buzzTime(
  view: WheelView,
  seat: number,
  { reaction: [least, most] }: Skill,
  knows: (board: WheelView) => boolean,
): number | undefined {
  const { timer, tossUp, tiles } = view;
  if (!timer || !tossUp || !knows(view)) return undefined;
  const reaction = least + (hash(`${seat} ${view.round} ${tiles.length} ${tossUp.turned[0]}`) % (most - least));
  for (let back = Math.floor(reaction / TIMES.tile); back >= 0; back--) {
    const at = timer.from + reaction - back * TIMES.tile;
    if (at >= timer.until) break;
    const later = back === 0 ? [] : tossUp.turned.slice(-back);
    if (knows({ ...view, tiles: tiles.map((tile, place) => (later.includes(place) ? null : tile)) })) return at;
  }
  return undefined;
}
