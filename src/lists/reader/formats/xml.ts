import { countOf } from '../document.ts';
import { library } from '../libraries.ts';
import { MAX_NESTING, MAX_XML_NODES, MEGABYTE } from '../limits.ts';
import { FileRefusal } from '../word-file-error.ts';

/** Elements and attributes go by their local names, whatever prefix the writer chose. */
export interface XmlElement {
  readonly name: string;
  readonly line: number;
  readonly attributes: Record<string, string | undefined>;
  readonly children: (XmlElement | string)[];
}

/** Sees each element as it closes. One that it takes is not kept, so a long sheet is never in memory as a tree. */
export type Taker = (element: XmlElement, parents: readonly XmlElement[]) => boolean;

const PIECE_LENGTH = 4 * MEGABYTE;
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Returns the root. saxes reads no DTD, so an external or custom entity is an error. */
export function parseXml(text: string, take?: Taker): XmlElement | undefined {
  // XML allows nothing before its declaration, but editors leave empty lines there.
  const xml = text.trimStart();
  const linesAbove = countOf('\n', text.slice(0, text.length - xml.length));
  const parser = new (library('saxes').SaxesParser)();
  const open: XmlElement[] = [{ name: '', line: 1, attributes: {}, children: [] }];
  const keptBefore: number[] = [];
  let [kept, seen] = [0, 0];

  function keep(): XmlElement {
    if (++kept > MAX_XML_NODES) throw new FileRefusal({ type: 'too-large' });
    return open.at(-1) as XmlElement;
  }
  parser.on('error', () => {
    throw new FileRefusal({ type: 'broken', format: 'XML', line: linesAbove + parser.line });
  });
  parser.on('opentagstart', ({ name }) => {
    seen++;
    if (keptBefore.push(kept) > MAX_NESTING) throw new FileRefusal({ type: 'not-a-list' });
    // The parser has read one character past the name, which may be a line break.
    const line = linesAbove + parser.line - (parser.column === 0 ? 1 : 0);
    open.push({ name: localName(name), line, attributes: {}, children: [] });
  });
  parser.on('attribute', ({ name, value }) => {
    keep().attributes[localName(name)] = value;
  });
  parser.on('text', (content) => keep().children.push(content));
  parser.on('cdata', (content) => keep().children.push(content));
  parser.on('closetag', () => {
    const [element, before] = [open.pop() as XmlElement, keptBefore.pop() ?? 0];
    if (take?.(element, open)) kept = before;
    else keep().children.push(element);
  });
  for (let start = 0; start < xml.length; start += PIECE_LENGTH) {
    seen = 0;
    parser.write(xml.slice(start, start + PIECE_LENGTH));
    // saxes can take gigabytes to gather one endless DOCTYPE or comment.
    if (seen === 0 && start + PIECE_LENGTH < xml.length) throw new FileRefusal({ type: 'not-a-list' });
  }
  parser.close();
  return open[0]?.children.find((node) => typeof node !== 'string');
}

/** The outermost elements of these names inside a parent. */
export function findAll(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  function search(node: XmlElement | string): void {
    if (typeof node === 'string') return;
    if (names.includes(node.name)) found.push(node);
    else node.children.forEach(search);
  }
  parent?.children.forEach(search);
  return found;
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((node): node is XmlElement => typeof node !== 'string' && node.name === name);
}

/** Its own text, without that of the elements in it. */
export function textOf(element: XmlElement | undefined): string {
  return element?.children.filter((node) => typeof node === 'string').join('') ?? '';
}
