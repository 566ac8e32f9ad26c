import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../text.ts';

interface Props {
  /** In the match's time, as `now` is. */
  readonly until: number;
  readonly length: number;
  now(): number;
}

const TICK_MS = 200;
const HURRY_SECONDS = 10;

export function Clock({ until, length, now }: Props): VNode {
  const [, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now), TICK_MS);
    return () => clearInterval(timer);
  }, [now]);
  const left = Math.min(length, Math.max(0, until - now()));
  const seconds = Math.ceil(left / 1000);
  const isUrgent = seconds <= HURRY_SECONDS && left < length / 3;
  return (
    <>
      <b
        class="clock pill"
        role="timer"
        aria-label={text.room.secondsLeft(seconds)}
        data-urgent={isUrgent || undefined}
      >
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
      <i class="fuse" style={{ transform: `scaleX(${left / length})` }} />
      <span class="spoken" role="status">
        {isUrgent && seconds === HURRY_SECONDS && text.room.secondsLeft(seconds)}
      </span>
    </>
  );
}
