// Builds after `npm ci`, before `npm pack`, and inside npm's clone when it installs from a git URL.
// It is plain JavaScript because the tools that run TypeScript may be the very thing that is missing.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

// Under `npm install -g git+URL`, npm 11 passes --global on to the install inside its clone. That install then
// skips the dev dependencies, and replaces the folder it is about to fill with a link to the clone.
if (!existsSync('node_modules/tsx')) {
  const args = ['ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync(process.execPath, [env.npm_execpath, ...args], { stdio: ['ignore', process.stderr, process.stderr] });
}
// `npm link` makes the same link on purpose, but never inside a clone.
if (env._PACOTE_NO_PREPARE_ && env.npm_config_global_prefix) {
  const target = join(
    env.npm_config_global_prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    'hangwheel',
  );
  if (
    lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() &&
    existsSync(target) &&
    realpathSync(target) === realpathSync('.')
  ) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

execFileSync(process.execPath, ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts'], { stdio: 'inherit' });
