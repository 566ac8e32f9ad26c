// Commander and Ink import child_process, which loads much of Node's networking, for features that seldom run.
// biome-ignore lint/style/useNodejsImportProtocol: the name with the protocol leads back to this file
const load = (): typeof import('node:child_process') => require('child_process');

export const execFileSync = (...args: Parameters<ReturnType<typeof load>['execFileSync']>): string | Buffer =>
  load().execFileSync(...args);

export default {
  get spawn(): ReturnType<typeof load>['spawn'] {
    return load().spawn;
  },
};
