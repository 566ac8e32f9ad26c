import { constants } from 'node:os';
import { CommanderError } from 'commander';
import { tidyText } from '../lists/reader/tidy.ts';
import { EXIT, Failure } from './context.ts';
import { createProgram } from './program.ts';

/** Waits for output to reach a slow pipe, and then leaves even if the input is still open. */
function exitWith(code: number, complaint = ''): void {
  process.stdout.write('', () =>
    process.stderr.write(complaint && `hangwheel: ${complaint}\n`, () => process.exit(code)),
  );
}

function crash(error: unknown): void {
  const cause = tidyText(error instanceof Error ? error.message : String(error));
  // The screen's own exit handler was added first, so this is printed once the terminal is restored.
  process.on('exit', () =>
    process.stderr.write(
      `hangwheel: an internal error stopped the game: ${cause}\nTry "hangwheel resume" to go on, with --profile if you use one.\n`,
    ),
  );
  process.exit(EXIT.crash);
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) exitWith(error.exitCode === 0 ? EXIT.ok : EXIT.usage);
  else if (error instanceof Failure) exitWith(error.exitCode, error.message);
  else crash(error);
}

// Whoever was reading has gone: `hangwheel | head -1`, or a closed terminal.
process.stdout.on('error', () => process.exit(EXIT.ok));
process.stderr.on('error', () => {});
process.on('SIGINT', () => process.exit(EXIT.interrupted));
// Leaving by `exit` runs its listeners, which restore the terminal and tell a room's guests.
for (const signal of ['SIGHUP', 'SIGQUIT', 'SIGTERM'] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
process.on('uncaughtException', crash);

createProgram()
  .parseAsync()
  .then(() => exitWith(EXIT.ok), fail);
