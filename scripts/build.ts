import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildCommand } from './build/command.ts';
import { thirdPartyLicences } from './build/licences.ts';

rmSync('dist', { recursive: true, force: true });
const library = await build({
  entryPoints: ['src/index.ts'],
  outfile: 'dist/index.js',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  legalComments: 'none',
  metafile: true,
});
const commandInputs = await buildCommand({ minify: !process.argv.includes('--readable') });
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  thirdPartyLicences([...Object.keys(library.metafile.inputs), ...commandInputs]),
);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.types.json'], {
  stdio: 'inherit',
});
