import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'rolldown/parseAst';
import type { ESTree } from 'rolldown/utils';

/** The files that read the page's catalogue, besides the page's own. */
const NARRATORS = ['games/hangman/narration', 'text/speech', 'games/wheel/narration', 'games/wheel/step-narration'].map(
  (name) => `src/${name}.ts`,
);

/** Every word in the code that reads the page's catalogue. */
export function namesInUse(): Set<string> {
  const own = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const sources = [...own.map((file) => join('src/web', file)), ...NARRATORS].map((file) => readFileSync(file, 'utf8'));
  const code = sources.join('\n').replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, '');
  return new Set(code.match(/\w+/g));
}

/**
 * A catalogue file without what the page never says: the topics, and the entries of a topic, that are not among some
 * names, and whatever a regional file that builds on it replaces. Deeper entries are looked up by computed keys, so
 * their names tell nothing.
 */
export function withoutUnused(source: string, names: ReadonlySet<string>, regional = ''): string {
  const replaced = entriesOf(regional)
    .filter(({ path, hasEntries }) => !hasEntries && !regional.includes(`.${path.at(-1)}`))
    .map(({ path }) => path.join());
  const isTopic = ([name]: readonly string[]): boolean => name !== 'page' && name !== 'text';
  const isUnused = ({ path }: Entry): boolean =>
    replaced.includes(path.join()) || (isTopic(path) && path.slice(1, 3).some((key) => !names.has(key)));
  const unused = entriesOf(source).filter(isUnused);
  return unused
    .filter(({ start, end }) => !unused.some((outer) => outer.start < start && outer.end >= end))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^,/, ''), source);
}

interface Entry extends ESTree.Span {
  /** The constant's name, and then the keys. */
  readonly path: readonly string[];
  readonly hasEntries: boolean;
}

/** The properties, at any depth, of the objects that a file exports. */
function entriesOf(source: string): Entry[] {
  function within(value: ESTree.Expression | null, above: readonly string[]): Entry[] {
    if (value?.type === 'TSSatisfiesExpression') return within(value.expression, above);
    if (value?.type !== 'ObjectExpression') return [];
    return value.properties.flatMap((property) => {
      if (property.type !== 'Property') return [];
      const { start, end, key } = property;
      const path = [...above, source.slice(key.start, key.end)];
      const inner = within(property.value, path);
      return [{ start, end, path, hasEntries: inner.length > 0 }, ...inner];
    });
  }
  return parseAst(source, { lang: 'ts' }).body.flatMap((statement) =>
    statement.type === 'ExportNamedDeclaration' && statement.declaration?.type === 'VariableDeclaration'
      ? statement.declaration.declarations.flatMap(({ id, init }) =>
          id.type === 'Identifier' ? within(init, [id.name]) : [],
        )
      : [],
  );
}
