import * as v from 'valibot';
import { hash } from '../../core/random.ts';
import type { DealtMemory } from '../../lists/dealer.ts';
import type { DataFolder } from './data-folder.ts';

const DEALT = { schema: v.object({ dealt: v.array(v.number()) }) };

export function storedDealt(folder: DataFolder, listName: string): DealtMemory {
  const name = `dealt/${hash(listName).toString(16)}.json`;
  return {
    read: () => folder.read(name, DEALT)?.dealt ?? [],
    write: (dealt) => folder.write(name, DEALT, { dealt }),
  };
}
