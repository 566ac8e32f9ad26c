import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { thirdPartyLicences } from './build/licences.ts';
import { patchDependencies } from './build/patches.ts';

const shared = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  legalComments: 'none',
} satisfies BuildOptions;

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  build({ ...shared, entryPoints: ['src/index.ts'], outfile: 'dist/index.js', format: 'esm' }),
  build({
    ...shared,
    entryPoints: { main: 'src/cli/main.ts', 'adviser-thread': 'src/session/adviser-thread.ts' },
    outdir: 'dist/cli',
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    minify: !process.argv.includes('--readable'),
    supported: { 'dynamic-import': false },
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta.url': 'bundleUrl' },
    banner: { js: '"use strict";const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    plugins: [patchDependencies()],
  }),
]);
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  thirdPartyLicences(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.types.json'], {
  stdio: 'inherit',
});
