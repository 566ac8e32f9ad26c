import type { WheelRules } from '../types.ts';
import { classic } from './classic.ts';
import { primetime } from './primetime.ts';
import type { RuleSet } from './rule-set.ts';
import { show } from './show.ts';

export const RULE_SETS: Readonly<Record<WheelRules, RuleSet>> = { classic, show, primetime };
