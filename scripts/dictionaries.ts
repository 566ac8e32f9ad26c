// Rebuilds words/<lang>/dictionary.br and its licence from the recipe in dictionary.json, for the languages named, or
// for all. With --blocked it only lists what each wildcard of the blocklist catches in the sources.
// The recipes need Debian's dict-freedict-fin-eng, wportuguese, hunspell-es, libvoikko-dev and voikko-fi.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { today } from '../src/core/days.ts';
import { blocklistEntries, parseBlocklist } from '../src/lists/blocklist.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { encodeDictionary } from './dictionaries/encode.ts';
import { licenceText } from './dictionaries/licence.ts';
import { pairsText } from './dictionaries/pairs.ts';
import type { Recipe } from './dictionaries/recipe.ts';
import { sourceWords } from './dictionaries/sources.ts';

function rebuild(lang: string, recipe: Recipe): void {
  const isBlocked = installedPacks.blocklist(lang);
  const kept = new Map([...sourceWords(recipe)].filter(([word]) => !isBlocked(word)));
  const text = encodeDictionary(kept);
  const [path, licencePath] = [`words/${lang}/dictionary.br`, `words/${lang}/DICTIONARY-LICENSE.txt`];
  const isSame =
    existsSync(path) && existsSync(licencePath) && brotliDecompressSync(readFileSync(path)).toString() === text;
  const lastChanged = isSame ? /changes on ([\d-]+)/.exec(readFileSync(licencePath, 'utf8'))?.[1] : undefined;

  const bytes = brotliCompressSync(text);
  writeFileSync(licencePath, licenceText(recipe, lastChanged ?? today()));
  writeFileSync(path, bytes);
  if (recipe.pairs) writeFileSync(`words/${lang}/pairs.br`, brotliCompressSync(pairsText(recipe.pairs, kept)));
  console.log(`${lang}: ${kept.size} words, ${bytes.length} bytes`);
}

function listBlocked(lang: string, recipe: Recipe): void {
  const blocked = [...sourceWords(recipe).keys()].filter(installedPacks.blocklist(lang));
  for (const entry of blocklistEntries(installedPacks.blocklistSource(lang))) {
    const caught = entry.includes('*') ? blocked.filter(parseBlocklist(entry)) : [];
    if (caught.length > 0) console.log(`${lang} ${entry}: ${caught.join(' ')}`);
  }
}

const { values, positionals } = parseArgs({ options: { blocked: { type: 'boolean' } }, allowPositionals: true });
for (const lang of positionals.length > 0 ? positionals : readdirSync('words')) {
  const path = `words/${lang}/dictionary.json`;
  if (existsSync(path)) (values.blocked ? listBlocked : rebuild)(lang, JSON.parse(readFileSync(path, 'utf8')));
  else console.log(`${lang}: there is no ${path}`);
}
