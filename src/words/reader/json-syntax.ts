import { countLineBreaks } from './lines.ts';
import { Refusal } from './word-file-error.ts';

/** JSON.parse, with the line of a fault where it can be found. */
export function parseOrRefuse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal({ type: 'broken-json', line: faultyLine(text) });
  }
}

// V8 gives no position for an unexpected token. Searching for it parses the text many times, so only a small one.
const MAX_SEARCHED_LENGTH = 1 << 20;

function faultyLine(text: string): number | null {
  const source = text.trimEnd();
  let position = faultIn(source);
  if (position === undefined && source.length <= MAX_SEARCHED_LENGTH) {
    let [sound, faulty] = [0, source.length];
    while (faulty - sound > 1) {
      const middle = (sound + faulty) >> 1;
      if (faultIn(source.slice(0, middle)) === undefined) faulty = middle;
      else sound = middle;
    }
    position = sound;
  }
  return position === undefined ? null : countLineBreaks(source.slice(0, position)) + 1;
}

/** How far the text parses, if the error says. */
function faultIn(source: string): number | undefined {
  try {
    JSON.parse(source);
    return source.length;
  } catch (error) {
    const message = String(error);
    if (message.endsWith('end of JSON input')) return source.length;
    const position = /JSON at position (\d+)/.exec(message)?.[1];
    return position === undefined ? undefined : Number(position);
  }
}
