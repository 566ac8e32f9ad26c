export { joinRows } from './rows.ts';
export { isPlainlySafe, lazyPattern, lazySegmenter, NARROW_TEXT, quickSegmenter } from './text.ts';
