import { grammarOf } from '../../grammar.ts';

export const { count, listed, number } = grammarOf('en', ',');
