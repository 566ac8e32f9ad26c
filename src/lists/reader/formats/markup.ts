import { library } from '../libraries.ts';

const MAX_FIELD_LENGTH = 20_000;
export const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;
export const USUAL_TAG = /<\/?(?:b|i|u|br|div|span|p|em|strong|font|img|ul|li)\b[^<>]*>/i;

let decodeEntities: ((text: string) => string) | undefined;

export function withoutEntities(text: string): string {
  if (!ENTITY.test(text)) return text;
  decodeEntities ??= library('entities').decodeHTMLStrict;
  return decodeEntities(text);
}

/** Text that is percent-encoded from end to end, as quiz services can send it. */
export function withoutPercents(text: string): string {
  if (!text.includes('%') || /[^\w.~%-]/.test(text)) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What a piece of HTML shows. */
export function textOfHtml(html: string): string {
  const text = html
    .slice(0, MAX_FIELD_LENGTH)
    .replace(/<(style|script|rt|rp)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi, '')
    .replace(/<\/?(?:br|div|p|li|hr|tr|td)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return withoutEntities(text);
}
