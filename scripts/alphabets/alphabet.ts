import { JAMO } from '../../src/core/letters/hangul.ts';
import { FORMS, plainKana, withoutAccents } from '../../src/core/letters/scripts.ts';
import { isCluster, isLetter } from '../../src/core/letters/tiles.ts';

export interface Alphabet {
  readonly characters: string[];
  readonly own: string[];
  readonly digraphs: string[];
}

/** More signs than this are a syllabary or a script of words, which no keyboard shows. */
const MOST_CHARACTERS = 100;
/** Om and the signs of repetition sort first, but nobody begins the alphabet with them. */
const SIGNS = 'ॐੴૐௐฯๆຯໆ';

/** CLDR writes `[aá b {ch}]`: spaces part what sorts as different letters, and braces hold a sequence. */
function groupsOf(set: string): string[][] {
  const text = set
    .slice(1, -1)
    .replace(/\\u(\w{4})|\\U(\w{8})/g, (_, short, long) => String.fromCodePoint(Number.parseInt(short ?? long, 16)));
  return text
    .replaceAll('İ', 'i')
    .toLowerCase()
    .split(' ')
    .map((group) => Array.from(group.matchAll(/\{(.+?)\}|./gu), ([one, several]) => (several ?? one).normalize('NFC')));
}

const isOneLetter = (item: string): boolean => [...item].length === 1 && isLetter(item) && !/[ำຳ]/.test(item);

export function alphabetOf(script: string, exemplars: string, index = '[]'): Alphabet {
  if (script === 'Hang') return { characters: [...JAMO], own: [], digraphs: [] };
  const groups = groupsOf(exemplars);
  const items = groups.flat();
  if (script === 'Kana') {
    const kana = items.filter((item) => /[ぁ-ゖァ-ヶ]/.test(item)).map(plainKana);
    return { characters: [...new Set(kana)].sort().concat('ー'), own: [], digraphs: [] };
  }

  // A letter that is only ever written with an accent or in a digraph still needs a key.
  const inSequences = items.flatMap((item) => [...item]).filter(isOneLetter);
  const characters = [...new Set([...items.filter(isOneLetter), ...inSequences])];
  characters.sort((a, b) => Number(SIGNS.includes(a)) - Number(SIGNS.includes(b)));
  const indexed = groupsOf(index).flat();
  const leaders = groups.map(([first]) => first);
  const isOwn = (letter: string): boolean => {
    if (isCluster(letter)) return false;
    const forms = [...(FORMS.find((group) => group.includes(letter)) ?? '')].filter((form) => indexed.includes(form));
    if (withoutAccents(letter, '') === letter) return forms.length > 1 && forms.includes(letter);
    // Cyrillic's marks make letters, though most languages sort them by the root order, which does not know that.
    return script === 'Cyrl' || leaders.includes(letter) || indexed.includes(letter) || !items.includes(letter);
  };
  const digraphs = items
    .filter((item) => !isCluster(item) && !/\p{M}/u.test(item))
    .map((item) => [...item].filter(isLetter).join(''))
    .filter((letters) => [...letters].length > 1);
  return {
    characters: characters.length > MOST_CHARACTERS ? [] : characters,
    own: characters.filter(isOwn),
    digraphs: [...new Set(digraphs)],
  };
}
