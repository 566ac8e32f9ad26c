import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from 'lightningcss';
import type { BuildOptions, Plugin } from 'rolldown';
import { directionOf } from '../../src/core/letters/tiles.ts';
import type { GameText } from '../../src/text/catalogue.ts';

interface Page {
  readonly name: string;
  readonly script: string;
  readonly style: string;
  /** No server of ours sends it, so it carries its own policy. */
  readonly isFile?: boolean;
}

const PAGES: readonly Page[] = [
  { name: 'room', script: 'src/web/main.tsx', style: 'src/web/styles/index.css' },
  { name: 'quiz', script: 'src/web/quiz/main.tsx', style: 'src/web/quiz/quiz.css', isFile: true },
];

export const OLDEST_BROWSERS = { chrome: 100, firefox: 100, safari: 15 };
/** The first came with Safari 15, and the second with Chrome 100 and Firefox 99. */
export const IS_NEW_ENOUGH = '(aspect-ratio:1) and (mix-blend-mode:plus-lighter)';

const NOTICE = `Holds Preact (MIT licence, (c) 2015-present Jason Miller), core-js (MIT licence, (c) Denis Pushkarev, CoreJS Company),
unicode-segmenter (MIT licence, (c) Hyeseong Kim) and data from CLDR (Unicode License v3, (c) Unicode, Inc.).
The full texts, and those of any other package, are in dist/THIRD-PARTY-LICENSES.txt of the hangwheel package.`;

const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><g fill='none' stroke-width='4'><circle cx='4' cy='4' r='2' stroke='%23ffc940'/><circle cx='4' cy='4' r='2' stroke='%23e5484d' stroke-dasharray='1.571'/></g></svg>`;

/** Each page in each language, as dist/web/<name>/<lang>.html, which needs no other file. */
export function pageBundles(isMinified: boolean): BuildOptions[] {
  return PAGES.flatMap((page) =>
    readdirSync('src/text/catalogues').map((lang) => ({
      platform: 'browser',
      input: page.script,
      tsconfig: false,
      transform: {
        target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => `${name}${version}`),
        jsx: { importSource: 'preact' },
      },
      plugins: [withPolyfills(page), inLanguage(lang), asHtml(page, lang, isMinified)],
      output: { file: `dist/web/${page.name}/${lang}.html`, format: 'iife', comments: false, minify: isMinified },
    })),
  );
}

function withPolyfills(page: Page): Plugin {
  const polyfills = JSON.stringify(resolve('src/web/polyfills.ts'));
  return {
    name: 'with-polyfills',
    transform: (source, id) => (resolve(id) === resolve(page.script) ? `import ${polyfills};${source}` : undefined),
  };
}

const catalogueOf = (lang: string, file = 'page.ts'): string => resolve(`src/text/catalogues/${lang}/${file}`);

/** Puts one language's text in the place of the English. */
function inLanguage(lang: string): Plugin {
  return {
    name: 'in-language',
    resolveId: {
      filter: { id: /catalogues\/en\/(page|index)\.ts$/ },
      handler: (id) => catalogueOf(lang, basename(id)),
    },
  };
}

function asHtml(page: Page, lang: string, isMinified: boolean): Plugin {
  return {
    name: 'as-html',
    async generateBundle(_options, files) {
      const { text }: { text: GameText } = await import(pathToFileURL(catalogueOf(lang)).href);
      const targets = Object.fromEntries(
        Object.entries(OLDEST_BROWSERS).map(([name, version]) => [name, version << 16]),
      );
      const style = bundle({ filename: page.style, minify: isMinified, targets }).code;
      for (const file of Object.values(files)) {
        if (file.type === 'chunk') file.code = html(page, lang, text, String(style), file.code);
      }
    },
  };
}

/** An older browser gets a message that needs no script, since it may not even parse this one. */
function html({ isFile }: Page, lang: string, { page }: GameText, css: string, code: string): string {
  const style = `${css}#too-old{padding:2em;text-align:center}@supports ${IS_NEW_ENOUGH}{#too-old{display:none}}`;
  const script = `if(CSS.supports('${IS_NEW_ENOUGH}')){${code}\n}`;
  const hashOf = (content: string): string => `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="${lang}" dir="${directionOf(page.needsScript)}">
<meta charset="utf-8">${isFile ? `\n<meta http-equiv="Content-Security-Policy" content="${policy}">` : ''}
<!-- ${NOTICE} -->
<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">
<title>hangwheel</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${style}</style>
<body><noscript>${page.needsScript}</noscript><p id="too-old">${page.tooOld}</p><div id="app"></div>
<script>${script}</script>
`;
}
