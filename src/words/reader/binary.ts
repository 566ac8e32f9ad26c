import { Refusal } from './word-file-error.ts';

// Zip and OLE hold workbooks, and also the documents and archives named below.
const CONTAINERS = ['PK\x03\x04', '\xd0\xcf\x11\xe0'];
const OTHER_CONTAINERS = ['.doc', '.docx', '.odt', '.pages', '.ppt', '.pptx', '.odp', '.zip', '.apkg', '.epub'];
const BINARIES = ['%PDF-', '{\\rtf', '\x89PNG', '\xff\xd8\xff', '\x1f\x8b', '\x7fELF', '\xff\xfe\0\0', '\0\0\xfe\xff'];

const SAMPLE_LENGTH = 8192;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it counts
const NEVER_IN_TEXT = /[\x00-\x08\x0e-\x1a\x1c-\x1f\ud800-\udfff]/gu;

export function refuseKnownBinary(bytes: Buffer, extension: string): void {
  const start = bytes.toString('latin1', 0, 8);
  if (CONTAINERS.some((signature) => start.startsWith(signature))) {
    throw new Refusal({ type: OTHER_CONTAINERS.includes(extension) ? 'binary' : 'workbook' });
  }
  if (BINARIES.some((signature) => start.startsWith(signature))) throw new Refusal({ type: 'binary' });
}

/** A few control codes cost only their own entries. A tenth of random bytes are control codes. */
export function refuseGarbledText(text: string): void {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const count = sample.match(NEVER_IN_TEXT)?.length ?? 0;
  if (count > sample.length * (count < 8 ? 0.3 : 0.02)) throw new Refusal({ type: 'binary' });
}
