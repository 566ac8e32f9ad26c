import { type AnyMode, type ModeName, modeNamed } from '../../games/index.ts';
import type { MenuContext, Row, Step } from './page.ts';

/** Opens a mode's set-up, or deals at once if it has none. */
export function startMode(context: MenuContext, name: ModeName): Step {
  const setUp = modeNamed(name)?.setUp;
  if (setUp) return setUp(context);
  const match = context.player.games.startAny(name);
  return match ? { play: match } : { refuse: context.text.notices.nothingToPractise };
}

export function modeRow(context: MenuContext, { name }: AnyMode): Row {
  const { label, about } = context.text.modes[name];
  return { label, about, onEnter: () => startMode(context, name) };
}
