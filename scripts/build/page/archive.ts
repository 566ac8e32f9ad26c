import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';

const FOLDER = 'dist/web';

/** The pages differ only in their sentences, so together they take little more room than one. */
export function archivePages(): void {
  const pages = readdirSync(FOLDER).map((name) => [basename(name, '.html'), readFileSync(join(FOLDER, name), 'utf8')]);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync('dist/pages.json.br', brotliCompressSync(JSON.stringify(Object.fromEntries(pages)), { params }));
  rmSync(FOLDER, { recursive: true });
}
