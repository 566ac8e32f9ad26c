import type { AnyClient } from '../core/client.ts';
import type { Menu } from './menus/page.ts';

/** What a front end shows first. */
export type Opening =
  { readonly type: 'new' | 'resumed'; readonly match: AnyClient } | { readonly type: 'menu'; readonly menu: Menu };
