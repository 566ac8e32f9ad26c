const TABLES = { metrics: 4, bitmaps: 8, encodings: 32 } as const;
/** Most significant byte and bit first, with rows padded to four bytes. */
const LAYOUT = 0b1110;
const COMPRESSED_METRICS = 0x100;
const NO_GLYPH = 0xffff;

/** Each character of a fixed-width font in X11's PCF format, as rows of pixels that are 0 or 1. */
export function readPcf(file: Buffer): Map<string, number[][]> {
  const table = (name: keyof typeof TABLES, format: number): Buffer => {
    const entries = Array.from({ length: file.readInt32LE(4) }, (_, i) => 8 + 16 * i);
    const entry = entries.find((at) => file.readInt32LE(at) === TABLES[name] && file.readInt32LE(at + 4) === format);
    if (entry === undefined) throw new Error(`The font has no ${name} in the layout that Debian's fonts use.`);
    return file.subarray(file.readInt32LE(entry + 12) + 4);
  };
  const metrics = table('metrics', LAYOUT | COMPRESSED_METRICS);
  const bitmaps = table('bitmaps', LAYOUT);
  const encodings = table('encodings', LAYOUT);

  const metric = (i: number): number => metrics.readUInt8(2 + i) - 0x80;
  const [width, height] = [metric(2), metric(3) + metric(4)];
  const firstBitmap = 4 + 4 * bitmaps.readInt32BE(0) + 16;
  const [firstLow = 0, lastLow = 0, firstHigh = 0, lastHigh = 0] = [0, 2, 4, 6].map((at) => encodings.readInt16BE(at));

  const font = new Map<string, number[][]>();
  for (let high = firstHigh, at = 10; high <= lastHigh; high++) {
    for (let low = firstLow; low <= lastLow; low++, at += 2) {
      const glyph = encodings.readUInt16BE(at);
      if (glyph === NO_GLYPH) continue;
      const start = firstBitmap + bitmaps.readInt32BE(4 + 4 * glyph);
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => (bitmaps.readUInt32BE(start + 4 * y) >>> (31 - x)) & 1),
      );
      font.set(String.fromCharCode(256 * high + low), rows);
    }
  }
  return font;
}
