// --quick leaves out the type declarations, which take most of the time. --readable leaves the code unminified.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildCommand, buildThreads } from './build/command.ts';
import { thirdPartyLicences } from './build/licences.ts';

async function buildLibrary(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: ['src/index.ts'],
    outfile: 'dist/index.js',
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    legalComments: 'none',
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

const options = { minify: !process.argv.includes('--readable') };
rmSync('dist', { recursive: true, force: true });
const inputs = await Promise.all([buildLibrary(), buildCommand(options), buildThreads(options)]);
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', thirdPartyLicences(inputs.flat()));
if (!process.argv.includes('--quick'))
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.types.json'], {
    stdio: 'inherit',
  });
