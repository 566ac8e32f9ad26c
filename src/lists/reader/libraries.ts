import { createRequire } from 'node:module';

interface Libraries {
  entities: typeof import('entities');
  fflate: typeof import('fflate');
  'iconv-lite': typeof import('iconv-lite');
  jschardet: typeof import('jschardet');
  'jsonc-parser': typeof import('jsonc-parser');
  'markdown-it': typeof import('markdown-it').default;
  numfmt: typeof import('numfmt');
  papaparse: typeof import('papaparse');
  saxes: typeof import('saxes');
  yaml: typeof import('yaml');
}

/** The build bundles each of these in a file of its own. */
export const LIBRARIES =
  'entities fflate iconv-lite jschardet jsonc-parser markdown-it numfmt papaparse saxes yaml'.split(' ');

/** Where those files are, from the bundle that holds this module. Source that is run as it is has node_modules. */
declare const LIBRARY_FOLDER: string | undefined;

const loaded: Partial<Libraries> = {};

/** Loads a parser when a file first needs it. `import()` cannot: `new WordGame(file)` does not wait. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  loaded[name] ??= createRequire(import.meta.url)(
    typeof LIBRARY_FOLDER === 'string' ? `${LIBRARY_FOLDER}/${name}.cjs` : name,
  );
  return loaded[name] as Libraries[Name];
}
