import { library } from '../libraries.ts';
import { MAX_NESTING } from '../limits.ts';
import { FileRefusal } from '../word-file-error.ts';
import type { Tree } from './tree.ts';

// An array in a program's source is YAML too, once its name is gone.
const ASSIGNMENT =
  /^(?:\s*(?:\/\/|#).*\n)*\s*(?:(?:export +)?(?:(?:const|let|var) +)?[\w.]+(?: *:[^=\n]+)? *= *|export default +)(?=[[{]\s*["'[{\n])/;

export function isSourceArray(text: string): boolean {
  const start = text.slice(0, 2000);
  return ASSIGNMENT.test(start) || /^\s*\[\s*'[^'\n]*'\s*[,\]]/.test(start);
}

/** Every value is text, so `no` and `null` are words. An alias is not followed: what it stands for was read already. */
export function parseYaml(text: string): Tree | undefined {
  const yaml = library('yaml');
  const lineCounter = new yaml.LineCounter();
  const source = isSourceArray(text) ? arrayOf(text) : text;
  const documents = yaml.parseAllDocuments(source, {
    lineCounter,
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'silent',
  });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line || 1;
  const [error] = documents.flatMap((document) => document.errors);
  if (error)
    throw new FileRefusal({ type: 'broken-yaml', line: lineAt(Math.min(error.pos[0], source.trimEnd().length)) });

  function treeOf(node: unknown, depth: number, parentLine: number): Tree {
    if (depth > MAX_NESTING) throw new FileRefusal({ type: 'too-deep' });
    const line = yaml.isNode(node) ? lineAt(node.range?.[0]) : parentLine;
    if (yaml.isSeq(node)) return { line, items: node.items.map((item) => treeOf(item, depth + 1, line)) };
    if (!yaml.isMap(node))
      return { line, text: yaml.isScalar(node) && node.value !== '~' ? String(node.value ?? '') : '' };
    return {
      line,
      fields: node.items.map(({ key, value }) => [
        String(yaml.isScalar(key) ? key.value : ''),
        treeOf(value, depth + 1, line),
      ]),
    };
  }
  const items = documents.map(({ contents }) => treeOf(contents, 0, 1)).filter((tree) => !('text' in tree));
  return items.length > 1 ? { line: 1, items } : items[0];
}

/** The array alone, on the lines where it was. */
function arrayOf(source: string): string {
  const body = source
    .replace(ASSIGNMENT, (name) => name.replace(/[^\n]/g, ''))
    .replace(/(?:^|(?<=,))[ \t]*\/\/.*/gm, '');
  return body.slice(
    0,
    Math.max(body.lastIndexOf(']'), body.trimStart().startsWith('{') ? body.lastIndexOf('}') : 0) + 1,
  );
}
