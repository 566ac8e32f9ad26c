import { grammarOf } from '../../grammar.ts';

export const { count, listed, number } = grammarOf('fi', '\u00a0');
