import { grammarOf } from '../../grammar.ts';

export const { listed, number } = grammarOf('pt-BR');

/** Intl makes zero singular in Brazil ("0 ponto"), but people say "0 pontos". */
export const count = (n: number, one: string, other: string): string => `${number(n)} ${n === 1 ? one : other}`;

/** A sentence of Portugal's, with its thousands written 10.000 rather than 10 000. */
export function regrouped<Args extends unknown[]>(sentence: (...args: Args) => string): (...args: Args) => string {
  return (...args) => sentence(...args).replace(/(\d)\u00a0(?=\d{3})/g, '$1.');
}
