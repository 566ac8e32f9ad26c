// --quick leaves out the type declarations, which take most of the time. --readable leaves the code unminified.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'rolldown';
import { bundles } from './build/bundles.ts';
import { thirdPartyLicences } from './build/licences.ts';

/** An import that cannot be found is only a warning to Rolldown, and would be a crash for a player. */
const onLog: BuildOptions['onLog'] = (level, log, report) =>
  report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);

/** A player sees the build's output at the first start, and these warnings are of no fault. */
const checks: BuildOptions['checks'] = { bundlerTimings: false, mixedExports: false };

rmSync('dist', { recursive: true, force: true });
const options = bundles({ isMinified: !process.argv.includes('--readable') });
const built = await Promise.all(options.map((bundle) => build({ ...bundle, onLog, checks })));
const inputs = built.flatMap(({ output }) => output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])));
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', thirdPartyLicences(inputs));

if (!process.argv.includes('--quick'))
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'scripts/build/tsconfig.types.json'], {
    stdio: 'inherit',
  });
