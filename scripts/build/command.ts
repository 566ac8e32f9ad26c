import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transform } from 'esbuild';
import { patchDependencies } from './patches.ts';

const OUT = 'dist/cli';
const NODE = { platform: 'node', target: 'node20', legalComments: 'none' } as const;
const BUNDLE = { ...NODE, bundle: true, entryNames: '[name]', outdir: OUT, metafile: true } as const;
const COMMONJS = { format: 'cjs', supported: { 'dynamic-import': false } } as const;
const STRICT = '"use strict";';
const OWN_URL = {
  define: { 'import.meta.url': 'bundleUrl' },
  banner: `${STRICT}const bundleUrl=require("node:url").pathToFileURL(__filename).href;`,
} as const;

interface Options {
  readonly minify: boolean;
}

/**
 * Bundles the command in chunks, so that each run parses only what it uses. esbuild splits only ES modules, and Node
 * starts CommonJS sooner, so each chunk is converted afterwards. Returns the files that went in.
 */
export async function buildCommand({ minify }: Options): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...BUNDLE,
    entryPoints: ['src/cli/launch.ts'],
    outExtension: { '.js': '.cjs' },
    splitting: true,
    format: 'esm',
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [patchDependencies()],
  });
  mkdirSync(OUT, { recursive: true });
  for (const { path, text } of outputFiles) {
    const location = text.includes('import.meta.url') ? OWN_URL : { banner: STRICT };
    writeFileSync(path, (await transform(text, { ...NODE, ...COMMONJS, ...location, minify })).code);
  }
  return Object.keys(metafile.inputs);
}

/** Each `<name>-thread.ts` under src/ becomes dist/cli/<name>-thread.cjs, for a Worker to run. */
export async function buildThreads({ minify }: Options): Promise<string[]> {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' });
  const { metafile } = await build({
    ...BUNDLE,
    ...COMMONJS,
    entryPoints: sources.filter((file) => file.endsWith('-thread.ts')).map((file) => join('src', file)),
    outExtension: { '.js': '.cjs' },
    minify,
    define: OWN_URL.define,
    banner: { js: OWN_URL.banner },
  });
  return Object.keys(metafile.inputs);
}
