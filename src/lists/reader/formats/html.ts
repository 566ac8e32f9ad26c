import { library } from '../libraries.ts';

const MAX_FIELD_LENGTH = 20_000;
export const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;

export function withoutEntities(text: string): string {
  return ENTITY.test(text) ? library('entities').decodeHTMLStrict(text) : text;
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
