const NUMBER_ROW = '1234567890';

/** The buzzer of each seat at this keyboard: Space for one, and for more, keys spread along the number row. */
export function buzzKeys(seats: readonly number[]): Map<number, string> {
  const keyOf = (i: number): string =>
    NUMBER_ROW.charAt(Math.floor((i * (NUMBER_ROW.length - 1)) / (seats.length - 1)));
  return new Map(seats.map((seat, i) => [seat, seats.length === 1 ? ' ' : keyOf(i)]));
}
