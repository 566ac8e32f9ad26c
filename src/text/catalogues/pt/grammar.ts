import { grammarOf } from '../../grammar.ts';

export const { count, listed, number } = grammarOf('pt-PT', '\u00a0');
