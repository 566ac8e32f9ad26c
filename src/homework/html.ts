import type { QuizSetup } from '../games/quiz/rules.ts';
import type { Layout } from '../reports/rows.ts';

/** Every page that we write begins so, which is how a later one knows that it may take its place. */
export const PAGE_OPENING = '<!doctype html>\n<!-- Made by hangwheel. -->\n';

export interface Markup {
  readonly markup: string;
}

type Part = Markup | string | number | false | readonly Part[];

/** A template for HTML in which text stays text: whatever is put in is escaped, unless it is markup itself. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: String.raw({ raw: strings }, ...parts.map(written)) };
}

function written(part: Part): string {
  if (part === false) return '';
  if (typeof part !== 'object') return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return 'markup' in part ? part.markup : part.map(written).join('');
}

/** What a homework page is made with. */
export interface Homework {
  /** Differs from one homework to the next, since all the pages of a site share its storage. */
  readonly id: string;
  readonly setup: QuizSetup;
  /** With it, each pupil gets an order of their own. */
  readonly seed: string | undefined;
  /** The teacher's own, so that a class's files are alike whatever devices they come from. */
  readonly layout: Layout;
}
