import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, OutputOptions } from 'rolldown';
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from 'rolldown/experimental';
import { LIBRARIES } from '../../src/lists/reader/libraries.ts';
import { pageBundles } from './pages.ts';
import { patchDependencies } from './patches.ts';

const NODE = { platform: 'node', transform: { target: 'node20' } } as const;

/** These stay CommonJS files of their own. Inside a chunk each is wrapped in a function, which Node 20 parses twice. */
const REACT = ['react', 'react-reconciler', 'scheduler'];

/** Everything that goes into dist/, one bundle a row. */
export function bundles({ isMinified }: { isMinified: boolean }): BuildOptions[] {
  // Node starts CommonJS sooner than ES modules, and V8 holds ASCII source in half the memory.
  const command: OutputOptions = {
    dir: 'dist/cli',
    format: 'cjs',
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    paths: Object.fromEntries(REACT.map((name) => [name, `./${name}.cjs`])),
    comments: false,
    minify: isMinified && { codegen: { removeWhitespace: true, asciiOnly: true } },
  };
  const threads = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('-thread.ts'),
  );
  return [
    // The library's files that read the disk lie one folder down, as the command's do.
    {
      ...NODE,
      input: { index: 'src/index.ts', 'node/words': 'src/library/words.ts' },
      transform: { ...NODE.transform, define: { LIBRARY_FOLDER: '"../parsers"' } },
      output: { dir: 'dist', chunkFileNames: 'node/[name].js', comments: false },
    },
    {
      platform: 'browser',
      input: { index: 'src/index.ts', words: 'src/library/words.ts' },
      resolve: { alias: { './node-files.ts': './browser-files.ts' } },
      moduleTypes: { '.txt': 'text' },
      plugins: [viteImportGlobPlugin()],
      transform: { target: 'es2022' },
      output: { dir: 'dist/browser', comments: false },
    },
    {
      ...NODE,
      input: 'src/cli/launch.ts',
      external: REACT,
      transform: {
        ...NODE.transform,
        define: { 'process.env.NODE_ENV': '"production"', LIBRARY_FOLDER: '"../parsers"' },
      },
      // The first two give each file that an import(`./${name}.ts`) can reach a chunk of its own.
      plugins: [viteDynamicImportVarsPlugin({ exclude: /node_modules/ }), viteImportGlobPlugin(), patchDependencies()],
      output: command,
    },
    ...REACT.map((name) => ({
      ...NODE,
      input: { [name]: `node_modules/${name}/cjs/${name}.production.js` },
      external: REACT,
      output: command,
    })),
    // The command and the library both require these, when a list's format needs one.
    {
      ...NODE,
      input: Object.fromEntries(LIBRARIES.map((name) => [name, name])),
      // jsonc-parser's main file hides its imports from a bundler.
      resolve: { mainFields: ['module', 'main'] },
      output: { ...command, dir: 'dist/parsers' },
    },
    // A Worker runs a file of its own.
    ...threads.map((file) => ({ ...NODE, input: join('src', file), output: { ...command, codeSplitting: false } })),
    ...pageBundles(isMinified),
  ];
}
