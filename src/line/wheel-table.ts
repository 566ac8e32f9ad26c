import type { WheelRequest } from '../games/wheel/mode.ts';
import { DEFAULT_SEAT_COUNT } from '../games/wheel/rules/constants.ts';
import { nameSeats } from '../games/wheel/seats.ts';
import type { Conversation } from './conversation.ts';

/** Line mode asks nothing first: three people play, under classic rules unless a flag says otherwise. It has no clocks. */
export function defaultTable({ player, text }: Conversation): WheelRequest {
  const people = Array.from({ length: DEFAULT_SEAT_COUNT }, () => ({ name: '' }));
  return {
    seats: nameSeats(people, text.seats),
    rules: player.profile.options.flags.rules ?? 'classic',
    isTimed: false,
  };
}
