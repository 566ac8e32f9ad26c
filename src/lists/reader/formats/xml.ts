import { countOf } from '../document.ts';
import { library } from '../libraries.ts';
import { MAX_NESTING } from '../limits.ts';
import { FileRefusal } from '../word-file-error.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements come by their local names. `path` holds the open ones, the innermost last. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, path: readonly string[], line: number): void;
  text?(text: string, path: readonly string[]): void;
  close?(name: string, path: readonly string[]): void;
}

const PIECE_LENGTH = 4 * 1024 * 1024;
const MOST_ATTRIBUTES = 256;

/** saxes reads no DTD, so an external or custom entity is an error. */
export function walkXml(text: string, visitor: XmlVisitor): void {
  // XML allows nothing before its declaration, but editors leave empty lines there.
  const xml = text.trimStart();
  const linesAbove = countOf('\n', text.slice(0, text.length - xml.length));
  const parser = new (library('saxes').SaxesParser)();
  const path: string[] = [];
  let [tags, attributes, line] = [0, 0, 0];

  parser.on('error', () => {
    throw new FileRefusal({ type: 'broken-xml', line: linesAbove + parser.line });
  });
  parser.on('opentagstart', ({ name }) => {
    if (path.push(name.slice(name.indexOf(':') + 1)) > MAX_NESTING) throw new FileRefusal({ type: 'not-a-list' });
    tags++;
    attributes = 0;
    // The parser has read one character past the name, which may be a line break.
    line = linesAbove + parser.line - (parser.column === 0 ? 1 : 0);
  });
  parser.on('attribute', () => {
    if (++attributes > MOST_ATTRIBUTES) throw new FileRefusal({ type: 'not-a-list' });
  });
  parser.on('opentag', (tag) => visitor.open?.(path.at(-1) ?? '', tag.attributes, path, line));
  parser.on('text', (content) => visitor.text?.(content, path));
  parser.on('cdata', (content) => visitor.text?.(content, path));
  parser.on('closetag', () => {
    visitor.close?.(path.at(-1) ?? '', path);
    path.pop();
  });

  for (let start = 0; start < xml.length; start += PIECE_LENGTH) {
    const tagsBefore = tags;
    parser.write(xml.slice(start, start + PIECE_LENGTH));
    // saxes can take gigabytes to gather one endless DOCTYPE or comment.
    if (tags === tagsBefore && start + PIECE_LENGTH < xml.length) throw new FileRefusal({ type: 'not-a-list' });
  }
  parser.close();
}

/** An attribute by its local name, whatever prefix the writer chose. */
export function attribute(attributes: Attributes, name: string): string | undefined {
  for (const key in attributes)
    if (key === name || (key.endsWith(name) && key.at(-name.length - 1) === ':')) return attributes[key];
  return undefined;
}
