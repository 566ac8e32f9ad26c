import { grammarOf } from '../../grammar.ts';

export const { listed, number } = grammarOf('pt-BR', '.');

/** Intl makes zero singular in Brazil ("0 ponto"), but people say "0 pontos". */
export const count = (n: number, one: string, other: string): string => `${number(n)} ${n === 1 ? one : other}`;

/** Portugal's sentences, with Brazil's own in their place. The rest write thousands as 10.000 rather than 10 000. */
export function regional<Sentences>(european: Sentences, own: unknown): Sentences {
  if (typeof european === 'function' && !own) {
    const regrouped = (...parts: unknown[]): string => european(...parts).replace(/(\d)\u00a0(?=\d{3})/g, '$1.');
    return regrouped as Sentences;
  }
  if (typeof european !== 'object' || Array.isArray(european)) return (own ?? european) as Sentences;
  const topics = Object.entries(european as object);
  return Object.fromEntries(topics.map(([name, topic]) => [name, regional(topic, Object(own)[name])])) as Sentences;
}
