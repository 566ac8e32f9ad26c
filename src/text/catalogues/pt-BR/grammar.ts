import { grammarOf } from '../../grammar.ts';

export const { listed, number } = grammarOf('pt-BR');

/** Intl makes zero singular in Brazil ("0 ponto"), but people say "0 pontos". */
export const count = (n: number, one: string, other: string): string => `${number(n)} ${n === 1 ? one : other}`;
