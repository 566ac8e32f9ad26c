import type { Format } from './choices.ts';
import type { Doubt, DoubtCause, Skipped } from './word-list.ts';

type PlainProblem =
  | 'missing'
  | 'folder'
  | 'no-permission'
  | 'binary'
  | 'empty'
  | 'no-answers'
  | 'too-large'
  | 'broken-archive'
  | 'no-workbook'
  | 'old-office'
  | 'anki-package'
  | 'not-a-list';

/** The problems that have details, by type. */
interface Details {
  /** `code` is the system's, such as EIO. */
  unreadable: { code: string };
  'other-format': { name: string };
  /** The file is not in the format that `--format` names. */
  'wrong-format': { format: Format };
  /** `--columns` names a column that a table of `count` columns lacks. */
  'no-such-column': { column: string; count: number };
  broken: { format: 'JSON' | 'YAML' | 'XML'; line: number };
  'broken-csv': { line: number };
  /** The first skipped entry. */
  'nothing-playable': Skipped;
}

export type FileProblem =
  | { readonly type: PlainProblem }
  | { [Type in keyof Details]: Readonly<{ type: Type } & Details[Type]> }[keyof Details]
  | { readonly type: 'doubt'; readonly doubts: readonly Doubt[] };

/** One language's sentences. Each of `problems` gives a cause and its fix, and follows the file's name. */
export interface ProblemText {
  readonly problems: Record<PlainProblem, string> & { [Type in keyof Details]: (details: Details[Type]) => string };
  readonly unsure: string;
  readonly doubtCauses: Record<DoubtCause, string>;
  doubt(cause: string, line: number, text: string, flags: readonly string[]): string;
}

export function describeDoubt({ cause, line, text, flags }: Doubt, say: ProblemText): string {
  return say.doubt(say.doubtCauses[cause], line, text, flags);
}

/** The cause and the fix, to follow the file's name. */
export function describeProblem(problem: FileProblem, say: ProblemText): string {
  if (problem.type === 'doubt')
    return [say.unsure, ...problem.doubts.map((doubt) => describeDoubt(doubt, say))].join(' ');
  const sentence = say.problems[problem.type];
  return typeof sentence === 'string' ? sentence : sentence(problem as never);
}
