import { RULE_SETS } from '../games/wheel/rules/rule-sets.ts';
import type { Context } from './context.ts';
import { Failure } from './failure.ts';

export function requireRulesWithRounds({ profile }: Context): void {
  const { rules = 'classic', rounds } = profile.options.flags;
  if (rounds !== undefined && !RULE_SETS[rules].traits.hasRounds) {
    throw new Failure('--rounds needs --rules show or primetime: a game under classic rules is one sentence.');
  }
}
