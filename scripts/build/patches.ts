import { fileURLToPath } from 'node:url';
import type { Plugin } from 'rolldown';

interface Patch {
  readonly file: string;
  readonly find: RegExp;
  readonly replace: string;
}

const SHIMS = fileURLToPath(new URL('shims/index.ts', import.meta.url));
const NEW_SEGMENTER = /new Intl\.Segmenter\([^)]*\)/g;

/** Changes made to dependencies as they are bundled. None changes what is drawn. */
const PATCHES: readonly Patch[] = [
  // Segmenters and the emoji pattern cost tens of milliseconds to create, and most screens need neither.
  ...[
    'ink/build/line-update.js',
    'wrap-ansi/index.js',
    'string-width/index.js',
    '@alcalzone/ansi-tokenize/build/tokenize.js',
  ].map((file) => ({ file, find: NEW_SEGMENTER, replace: 'shims.quickSegmenter' })),
  { file: 'slice-ansi/tokenize-ansi.js', find: NEW_SEGMENTER, replace: 'shims.lazySegmenter' },
  {
    file: 'string-width/index.js',
    find: /\/\^\\p\{RGI_Emoji\}\$\/v/,
    replace: "shims.lazyPattern('^\\\\p{RGI_Emoji}$$', 'v')",
  },
  { file: 'string-width/index.js', find: /\/\^\[\\u0020-\\u007E\]\*\$\//, replace: 'shims.NARROW_TEXT' },

  // Ink parses the whole screen several times over for each key.
  {
    file: 'ink/build/sanitize-ansi.js',
    find: /const sanitizeAnsi = \(text\) => \{/,
    replace: '$& if (shims.isPlainlySafe(text)) return text;',
  },
  {
    file: 'ink/build/output.js',
    find: /^ {4}get\(\) \{$/m,
    replace: '$& const joined = shims.joinRows(this.operations, this.height); if (joined) return joined;',
  },

  // The bundle is CommonJS, which starts sooner and has no top-level await. Only devtools and yoga's loader use that.
  { file: 'ink/build/reconciler.js', find: /^if \(process\.env\['DEV'\] === 'true'\) \{$.*?^\}$/gms, replace: '' },
  { file: 'ink/build/ink.js', find: /process\.env\['DEV'\] === 'true'/, replace: 'false' },
  {
    file: 'yoga-layout/dist/src/index.js',
    find: /const Yoga = wrapAssembly\(await loadYoga\(\)\);/,
    replace: 'const library = {}; loadYoga(library); const Yoga = wrapAssembly(library);',
  },
  {
    file: 'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js',
    find: /H="data:application\/octet-stream;base64,([^"]+)";/,
    replace: `H=""; h.instantiateWasm = (imports, done) =>
      done(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from("$1", "base64")), imports));`,
  },
];

/** A patch that no longer applies fails the build, so that an upgrade cannot silently undo it. */
export function patchDependencies(): Plugin {
  const unused = new Set(PATCHES);
  return {
    name: 'patch-dependencies',
    transform: {
      filter: { id: /node_modules.*\.js$/ },
      handler(original, path) {
        const patches = PATCHES.filter(({ file }) => path.replaceAll('\\', '/').endsWith(`node_modules/${file}`));
        if (patches.length === 0) return undefined;
        let source = original;
        for (const patch of patches) {
          if (source.search(patch.find) >= 0) unused.delete(patch);
          source = source.replace(patch.find, patch.replace);
        }
        return `import * as shims from ${JSON.stringify(SHIMS)};\n${source}`;
      },
    },
    buildEnd(error) {
      if (error) return;
      for (const { file, find } of unused) this.error(`${file} no longer holds ${find}. Update patches.ts.`);
    },
  };
}
