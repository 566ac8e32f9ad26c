// Installs what is missing and builds: for `npm start` and `npm test`, after `npm ci`, before `npm pack`, and inside
// npm's clone when it installs from a git URL. With --if-stale it builds only if the sources have changed.
// It is plain JavaScript because the tools that run TypeScript may be the very thing that is missing, and its
// syntax is Node 12's, so that an old Node gets as far as being told that it is too old.
import { execFileSync, spawnSync } from 'node:child_process';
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

const isLink = (path) => existsSync(path) && lstatSync(path).isSymbolicLink();
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** These are the bundler's needs. The game that it builds runs on any Node from 20.3. */
function canBuild(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

function hasPackages() {
  const isInstalled = ([folder, { version, optional }]) => {
    const manifest = join(folder, 'package.json');
    return folder === '' || optional || (existsSync(manifest) && readJson(manifest).version === version);
  };
  // npm writes this file last.
  return (
    existsSync('node_modules/.package-lock.json') &&
    Object.entries(readJson('package-lock.json').packages).every(isInstalled)
  );
}

/** A tool's native part is an optional package, which npm leaves out in silence under a Node that is too old. */
function doToolsLoad() {
  const probe = "import 'rolldown'; import 'lightningcss'; import esbuild from 'esbuild'; esbuild.transformSync('');";
  return spawnSync(process.execPath, ['--input-type=module', '--eval', probe]).status === 0;
}

function isStale() {
  const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
  // The build writes this file after the bundles.
  const built = changed('dist/THIRD-PARTY-LICENSES.txt');
  const sources = ['src', 'scripts/build'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  return [...sources, 'package.json'].some((path) => changed(path) > built);
}

if (!canBuild(process.versions.node)) {
  console.error(
    `hangwheel: building the game needs Node 20.19 or a later 20, or Node 22.12 or later, and this is ${process.versions.node}. See https://nodejs.org`,
  );
  process.exit(1);
}

const mustBuild = !isForPlay || isStale();
// A linked folder belongs to another checkout, and `npm ci` would empty it.
const mustInstall = mustBuild && !isLink('node_modules') && !(hasPackages() && doToolsLoad());

// Under `npm install -g git+URL`, npm 11 passes --global on to the install inside its clone. That install then
// skips the dev dependencies, and replaces the folder it is about to fill with a link to the clone.
if (mustInstall) {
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
  if (isLink(target) && realpathSync(target) === realpathSync('.')) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

if (mustBuild)
  run('the build', ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts', ...(isForPlay ? ['--quick'] : [])]);
