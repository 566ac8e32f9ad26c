// Writes words/<lang>/pars.txt. Run it after a change to the daily words, a dictionary or the solver.

import { writeFileSync } from 'node:fs';
import { dailyAnswers, PARS_FILE } from '../src/lists/daily.ts';
import { loadDictionary } from '../src/lists/dictionary.ts';
import { packLanguages } from '../src/lists/pack-files.ts';
import { parFinder } from '../src/solver/par.ts';

const HEADER = "# The solver's mistakes on each daily word. Made by `npm run pars`.";

const asked = process.argv.slice(2);
for (const lang of asked.length > 0 ? asked : packLanguages()) {
  const dictionary = loadDictionary(lang);
  if (!dictionary) throw new Error(`There is no dictionary for ${lang}. Choose from: ${packLanguages().join(', ')}.`);
  const findPar = parFinder(dictionary, { lang });
  const pars = dailyAnswers(lang).map((answer) => ({ answer, par: findPar(answer) }));
  const rows = pars.map(({ answer, par }) => `${answer}\t${par}`);
  writeFileSync(new URL(`../words/${lang}/${PARS_FILE}`, import.meta.url), `${[HEADER, ...rows].join('\n')}\n`);
  const mean = pars.reduce((sum, { par }) => sum + par, 0) / pars.length;
  console.log(`${lang}: ${pars.length} words, mean par ${mean.toFixed(2)}`);
}
