import { homeMenu } from '../../../src/player/menus/home.ts';
import { BACK } from '../../../src/player/menus/page.ts';
import { MenuStack } from '../../../src/player/menus/stack.ts';
import { loadCatalogue } from '../../../src/text/catalogue.ts';
import { playerWith } from '../../player.ts';

/** Walks the menus with no front end. Each move gives the step that is left for one, if any. */
export async function walk({ match, lineManner, player: given, ...options } = {}) {
  const player = given ?? playerWith(options);
  const context = {
    player,
    text: await loadCatalogue(player.profile.settings.lang),
    match: match?.(player),
    lineManner,
  };
  const stack = new MenuStack(context, homeMenu(context));
  function row(label) {
    const found = stack.page.rows.find((row) => row.label.trim().startsWith(label));
    if (!found) throw new Error(`No row is called ${label}: ${labels()}`);
    return found;
  }
  const labels = () => stack.page.rows.map(({ label }) => label.trim());
  return {
    player,
    stack,
    row,
    labels,
    async choose(...path) {
      const exits = [];
      for (const label of path) exits.push(await stack.take(row(label).onEnter()));
      return exits.at(-1);
    },
    step: (label, direction = 1) => stack.take(row(label).onStep(direction)),
    fill: (label, typed) => stack.take(void row(label).field.onChange(typed)),
    answer: (typed) => stack.take(stack.page.onAnswer(typed)),
    back: () => stack.take(stack.page.onBack ? stack.page.onBack() : BACK),
  };
}
