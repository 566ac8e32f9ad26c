/** "1 word", "2 words". English, Finnish and Portuguese all take the singular for 1 alone. */
export function count(n: number, one: string, other: string): string {
  return `${n} ${n === 1 ? one : other}`;
}

/** "a, b and c", leaving out the parts that are 0 or empty. */
export function listed(parts: readonly (string | 0)[], and: string): string {
  const present = parts.filter(Boolean);
  const last = present.pop() ?? '';
  return present.length === 0 ? String(last) : `${present.join(', ')} ${and} ${last}`;
}
