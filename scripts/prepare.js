// Installs what is missing and builds: for `npm start` and `npm test`, after `npm ci`, before `npm pack`, and inside
// npm's clone when it installs from a git URL. With --if-stale it builds only if the sources have changed.
// It is plain JavaScript because the tools that run TypeScript may be the very thing that is missing.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isForPlay = process.argv.includes('--if-stale');

/** Standard input and output are left to the game that follows. */
function run(what, args) {
  try {
    execFileSync(process.execPath, args, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error(`hangwheel: ${what} failed, for the reason given above.`);
    process.exit(1);
  }
}

function lacksPackages() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  return Object.keys(devDependencies).some((name) => !existsSync(join('node_modules', name, 'package.json')));
}

function isStale() {
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // The build writes this file after the bundles.
  const built = changed('dist/THIRD-PARTY-LICENSES.txt');
  const sources = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  return [...sources, 'package.json'].some((path) => changed(path) > built);
}

// Under `npm install -g git+URL`, npm 11 passes --global on to the install inside its clone. That install then
// skips the dev dependencies, and replaces the folder it is about to fill with a link to the clone.
if (lacksPackages()) {
  console.error('hangwheel: installing the build tools, once.');
  const args = ['ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  run('npm ci', [env.npm_execpath, ...args, '--loglevel=error']);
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

if (!isForPlay || isStale())
  run('the build', ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts', ...(isForPlay ? ['--quick'] : [])]);
