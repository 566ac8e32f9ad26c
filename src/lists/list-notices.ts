import type { WordSource } from './word-source.ts';

export type ListNotice =
  { readonly type: 'skipped'; readonly count: number } | { readonly type: 'title'; readonly name: string };

/** What a player is told of their own list as play starts. */
export function noticesOf(source: WordSource | undefined): ListNotice[] {
  const notices: ListNotice[] = [];
  if (source?.title) notices.push({ type: 'title', name: source.title });
  if (source?.skipped) notices.push({ type: 'skipped', count: source.skipped });
  return notices;
}
