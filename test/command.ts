import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from './scratch.ts';

/** CI sets this to prove the same bundle on another Node. */
export const NODE = process.env.HANGWHEEL_TEST_NODE ?? process.execPath;
export const BIN = resolve('bin/hangwheel.js');

const environment = (home, env) => ({ PATH: process.env.PATH, LANG: 'C.UTF-8', HANGWHEEL_HOME: home, ...env });

/** Runs the built command with piped input and output. */
export function run(args, { input = '', home = scratchFolder(), env } = {}) {
  const { status, stdout, stderr } = spawnSync(NODE, [BIN, ...args], {
    input,
    env: environment(home, env),
    encoding: 'utf8',
    timeout: 50_000,
  });
  return { status, stdout, stderr };
}

/** Starts it, for tests that talk to it or kill it. */
export function start(args, home = scratchFolder(), env = {}) {
  const child = spawn(NODE, [BIN, ...args], { env: environment(home, env) });
  let output = '';
  child.stdout.on('data', (data) => {
    output += data;
  });
  const exited = new Promise((done) => child.on('close', (status, signal) => done(status ?? signal)));
  const shown = (text) =>
    new Promise((done) => {
      const check = () => output.includes(text) && done(output);
      child.stdout.on('data', check);
      check();
    });
  return { child, exited, shown };
}
