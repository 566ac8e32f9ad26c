import type { Pairs } from '../solver/dictionary.ts';

// A pairs.br has a line for each word, with the words that like to follow it. Each ends in a digit n, for a pair that
// is 2^n times as common as chance would have it: "zoom lens9range4".

export function encodePairs(pairs: readonly (readonly [first: string, second: string, power: number])[]): string {
  const lines = new Map<string, string>();
  for (const [first, second, power] of pairs) lines.set(first, (lines.get(first) ?? `${first} `) + second + power);
  return [...lines.values()].join('\n');
}

export function decodePairs(read: () => string): Pairs {
  let lines: Map<string, string> | undefined;
  const parsed = new Map<string, ReadonlyMap<string, number>>();
  return {
    after(word) {
      lines ??= new Map(
        read()
          .split('\n')
          .map((line) => line.split(' ') as [string, string]),
      );
      const known = parsed.get(word);
      if (known) return known;
      const found = [...(lines.get(word) ?? '').matchAll(/(\D+)(\d)/g)];
      const followers = new Map(found.map(([, next = '', power]) => [next, 2 ** Number(power)]));
      if (followers.size > 0) parsed.set(word, followers);
      return followers;
    },
  };
}
