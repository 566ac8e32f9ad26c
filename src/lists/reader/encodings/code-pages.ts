// Bytes 0x80 to 0xFF of the code pages that TextDecoder lacks. Some Node 20 releases take Windows-1252 for Latin-1.
const UPPER_HALVES: Record<string, string> = {
  'windows-1252':
    '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿' +
    'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ',
  ibm437:
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
  ibm850:
    'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
    '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
  ibm852:
    'ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐' +
    '└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u00ad˝˛ˇ˘§÷¸°¨˙űŘř■\u00a0',
  'x-mac-ce':
    'ÄĀāÉĄÖÜáąČäčĆćéŹźĎíďĒēĖóėôöõúĚěü†°Ę£§•¶ß®©™ę¨≠ģĮįĪ≤≥īĶ∂∑łĻļĽľĹĺŅ' +
    'ņŃ¬√ńŇ∆«»…\u00a0ňŐÕőŌ–—“”‘’÷◊ōŔŕŘ‹›řŖŗŠ‚„šŚśÁŤťÍŽžŪÓÔūŮÚůŰűŲųÝýķŻŁżĢˇ',
};

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'];

/** Names that people use and the Encoding Standard does not, without their punctuation. */
const ALIASES: [RegExp, string][] = [
  [/^(ansi|latin1)$/, 'windows-1252'],
  [/^(?:cp|win|windows)?(125\d|874)$/, 'windows-$1'],
  [/^(?:cp|ibm|dos)?(437|85[02]|866)$/, 'ibm$1'],
  [/^x?mac(os)?(roman)?$/, 'macintosh'],
  [/^x?mac(ce|latin2|centraleurope(an)?)$/, 'x-mac-ce'],
  [/^x?maccyrillic$/, 'x-mac-cyrillic'],
  [/^utf8(sig|bom)?$/, 'utf-8'],
  [/^utf(16|32)$/, 'utf-$1le'],
  [/^utf(16|32)([lb]e)$/, 'utf-$1$2'],
  [/^iso8859(\d+)$/, 'iso-8859-$1'],
  [/^koi8([ru])$/, 'koi8-$1'],
  [/^euc(jp|kr)$/, 'euc-$1'],
  [/^(cp932|shiftjis)$/, 'shift_jis'],
  [/^cp936$/, 'gbk'],
  [/^cp949$/, 'euc-kr'],
  [/^cp950$/, 'big5'],
  [/^latin9$/, 'iso-8859-15'],
];

/** An encoding's standard name, in lower case. Throws a RangeError if there is no such encoding. */
export function parseEncoding(label: string): string {
  const plain = label.toLowerCase().replace(/[^a-z\d]/g, '');
  const alias = ALIASES.find(([pattern]) => pattern.test(plain));
  const name = alias ? plain.replace(...alias) : label;
  if (UNICODE.includes(name) || Object.hasOwn(UPPER_HALVES, name)) return name;
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new RangeError('Name an encoding, such as utf-8, windows-1250, koi8-r, macroman or shift_jis.');
  }
}

/** `encoding` is a standard name. Bytes that mean nothing in it become U+FFFD. */
export function decodeAs(bytes: Buffer, encoding: string): string {
  if (encoding === 'utf-8') return bytes.toString('utf8');
  if (encoding.startsWith('utf-32')) return decodeUtf32(bytes, encoding.endsWith('le'));
  const upperHalf = UPPER_HALVES[encoding];
  if (!upperHalf) return new TextDecoder(encoding).decode(bytes);
  const units = Buffer.allocUnsafe(2 * bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    const unit = byte < 0x80 ? byte : upperHalf.charCodeAt(byte - 0x80);
    units[2 * at] = unit & 0xff;
    units[2 * at + 1] = unit >> 8;
  }
  return units.toString('utf16le');
}

function decodeUtf32(bytes: Buffer, isLittleEndian: boolean): string {
  const units = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at + 4 <= bytes.length; at += 4) {
    const code = isLittleEndian ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
    length += units.write(code > 0x10ffff ? '\ufffd' : String.fromCodePoint(code), length, 'utf16le');
  }
  return units.toString('utf16le', 0, length);
}

/** The name as people write it. */
export function encodingName(encoding: string): string {
  const names: Record<string, string> = { macintosh: 'MacRoman', shift_jis: 'Shift_JIS', big5: 'Big5' };
  return names[encoding] ?? encoding.toUpperCase().replace('WINDOWS', 'Windows');
}
