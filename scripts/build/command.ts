import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build, transform } from 'esbuild';
import { patchDependencies, REPLACED_MODULES } from './patches.ts';

const OUT = 'dist/cli';
const MAIN = 'src/cli/main.ts';
const NODE = { platform: 'node', target: 'node20', legalComments: 'none' } as const;
const OWN_URL = {
  define: { 'import.meta.url': 'bundleUrl' },
  banner: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;',
} as const;

/**
 * Bundles the command in chunks, so that each run parses only what it uses. esbuild splits only ES modules, and only
 * CommonJS can use V8's code cache, so each chunk is converted afterwards. Returns the files that went in.
 */
export async function buildCommand({ minify }: { minify: boolean }): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...NODE,
    entryPoints: [MAIN],
    entryNames: '[name]-[hash]',
    outdir: OUT,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    write: false,
    metafile: true,
    define: { 'process.env.NODE_ENV': '"production"' },
    alias: REPLACED_MODULES,
    plugins: [patchDependencies()],
  });
  mkdirSync(OUT, { recursive: true });
  for (const { path, text } of outputFiles) {
    const location = text.includes('import.meta.url') ? OWN_URL : { banner: '"use strict";' };
    const { code } = await transform(text, {
      ...NODE,
      ...location,
      format: 'cjs',
      minify,
      supported: { 'dynamic-import': false },
    });
    writeFileSync(path, code);
  }

  const [mainChunk = ''] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === MAIN) ?? [];
  await build({
    ...NODE,
    entryPoints: ['src/cli/launch.ts', 'src/session/adviser-thread.ts'],
    entryNames: '[name]',
    outdir: OUT,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    minify,
    supported: { 'dynamic-import': false },
    define: { ...OWN_URL.define, MAIN_CHUNK: JSON.stringify(`./${basename(mainChunk)}`) },
    banner: { js: OWN_URL.banner },
  });
  return Object.keys(metafile.inputs);
}
