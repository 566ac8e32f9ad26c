// Writes words/<lang>/pars.txt. Run it after a change to the daily words, a dictionary or the solver.

import { writeFileSync } from 'node:fs';
import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { PARS_FILE } from '../src/lists/packs.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { parFinder } from './par-finder.ts';

const HEADER = "# The solver's mistakes on each daily word. Made by `npm run pars`.";

const asked = process.argv.slice(2);
for (const lang of asked.length > 0 ? asked : PACK_LANGUAGES) {
  const dictionary = installedPacks.dictionary(lang);
  if (!dictionary) throw new Error(`There is no dictionary for ${lang}. Choose from: ${PACK_LANGUAGES.join(', ')}.`);
  const findPar = parFinder(dictionary, { lang });
  const pars = installedPacks.dailyAnswers(lang).map((answer) => ({ answer, par: findPar(answer) }));
  const rows = pars.map(({ answer, par }) => `${answer}\t${par}`);
  writeFileSync(new URL(`../words/${lang}/${PARS_FILE}`, import.meta.url), `${[HEADER, ...rows].join('\n')}\n`);
  const mean = pars.reduce((sum, { par }) => sum + par, 0) / pars.length;
  console.log(`${lang}: ${pars.length} words, mean par ${mean.toFixed(2)}`);
}
