import { onTestFinished } from 'vitest';
import { PtySession } from '../../scripts/pty/pty-session.ts';
import { BIN, NODE } from '../command.ts';
import { scratchFolder } from '../scratch.ts';

export function inPty(file, args, options = {}) {
  const session = new PtySession(file, args, { ...options, env: { HANGWHEEL_HOME: scratchFolder(), ...options.env } });
  onTestFinished(() => session.end());
  return session;
}

/** The built command in a real terminal. */
export const launch = (args, options) => inPty(NODE, [BIN, ...args], options);
