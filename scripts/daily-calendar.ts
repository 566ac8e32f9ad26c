import { writeFileSync } from 'node:fs';
import { seededRandom, shuffled } from '../src/engine/random.ts';
import { hasPack, packSource } from '../src/words/word-source.ts';

// Writes a new language's daily.txt. It never replaces one: that would change words that people have played.

const MIN_LENGTH = 5;
const HEADER =
  '# The daily words: day n since 1970-01-01 takes line n modulo their number. Never add, move or remove a line.';

const [lang = ''] = process.argv.slice(2);
if (!hasPack(lang)) throw new Error('Name a language that has words/<lang>/words.txt.');
const answers = packSource(lang, 'standard')
  .entries.map((entry) => entry.answer)
  .filter((answer) => answer.length >= MIN_LENGTH);
const calendar = [...shuffled(answers, seededRandom(`daily ${lang}`))];
writeFileSync(`words/${lang}/daily.txt`, `${[HEADER, ...calendar].join('\n')}\n`, { flag: 'wx' });
