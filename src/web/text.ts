// The build puts each language's catalogue in the place of this one, and makes a page of each.
export { text } from '../text/catalogues/en/page.ts';
