import { gunzipSync } from 'node:zlib';
import { library } from '../libraries.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { FileRefusal } from '../word-file-error.ts';
import { walkXml, type XmlVisitor } from './xml.ts';

export function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch (error) {
    throw new FileRefusal({
      type: (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? 'too-large' : 'broken-archive',
    });
  }
}

/** A zip file. Only the parts that are read are unpacked, and they count towards the size limit together. */
export class Archive {
  readonly #bytes: Buffer;
  readonly names: string[] = [];
  #unpackedBytes = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#unpack((name) => this.names.push(name) < 0);
  }

  /** The parts of these names, in one pass. A missing one is left out. */
  read(names: readonly string[]): Record<string, Buffer | undefined> {
    const wanted = new Set(names);
    const parts = Object.entries(this.#unpack((name) => wanted.has(name)));
    return Object.fromEntries(
      parts.map(([name, part]) => [name, Buffer.from(part.buffer, part.byteOffset, part.length)]),
    );
  }

  /** Walks a part that is XML, if it is there. */
  walk(name: string, visitor: XmlVisitor): void {
    walkPart(this.read([name])[name], visitor);
  }

  #unpack(isWanted: (name: string) => boolean): Record<string, Uint8Array> {
    try {
      return library('fflate').unzipSync(this.#bytes, {
        filter: ({ name, size, originalSize }) => {
          if (!isWanted(name)) return false;
          // fflate unpacks no more than the size that the archive states.
          this.#unpackedBytes += Math.max(size, originalSize);
          if (this.#unpackedBytes > MAX_FILE_BYTES) throw new FileRefusal({ type: 'too-large' });
          return true;
        },
      });
    } catch (error) {
      throw error instanceof FileRefusal ? error : new FileRefusal({ type: 'broken-archive' });
    }
  }
}

export function walkPart(part: Buffer | undefined, visitor: XmlVisitor): void {
  try {
    if (part) walkXml(part.toString(part[0] === 0xff ? 'utf16le' : 'utf8'), visitor);
  } catch (error) {
    // Nobody typed this XML, so its line would not help.
    throw error instanceof FileRefusal && error.problem.type === 'broken-xml'
      ? new FileRefusal({ type: 'broken-archive' })
      : error;
  }
}
