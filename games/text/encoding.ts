export interface DecodedText {
  readonly text: string;
  /** The encoding that a byte order mark named. */
  readonly marked: 'UTF-8' | 'UTF-16' | null;
}

const REPLACEMENT = 0xfffd;
/** The least code point that needs 0 to 3 continuation bytes; anything less is an overlong form. */
const LEAST_CODE_POINT = [0, 0x80, 0x800, 0x10000] as const;
/** Few enough arguments for one call on any engine. */
const BATCH = 8192;

function fromUnits(units: Uint8Array | Uint16Array): string {
  let text = '';
  for (let start = 0; start < units.length; start += BATCH) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(start, start + BATCH));
  }
  return text;
}

function fromUtf8(bytes: Uint8Array): string | null {
  const units = new Uint16Array(bytes.length);
  let used = 0;
  for (let offset = 0; offset < bytes.length;) {
    const lead = bytes[offset++]!;
    if (lead < 0x80) {
      units[used++] = lead;
      continue;
    }
    if (lead < 0xc0 || lead > 0xf4) return null;
    const following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    let point = lead & (0x3f >> following);
    for (let index = 0; index < following; index++) {
      const byte = bytes[offset++] ?? 0;
      if ((byte & 0xc0) !== 0x80) return null;
      point = (point << 6) | (byte & 0x3f);
    }
    if (point < LEAST_CODE_POINT[following] || point > 0x10ffff || (point >= 0xd800 && point <= 0xdfff)) return null;
    if (point > 0xffff) {
      units[used++] = 0xd800 + ((point - 0x10000) >> 10);
      point = 0xdc00 + (point & 0x3ff);
    }
    units[used++] = point;
  }
  return fromUnits(units.subarray(0, used));
}

function fromUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const units = new Uint16Array(Math.ceil(bytes.length / 2)).fill(REPLACEMENT);
  for (let offset = 0; offset + 1 < bytes.length; offset += 2) units[offset / 2] = view.getUint16(offset, littleEndian);
  return fromUnits(units);
}

/** UTF-16 needs its byte order mark. Bytes that are not UTF-8 read as Latin-1. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const [first, second, third] = bytes;
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) {
    return { text: fromUtf16(bytes.subarray(2), first === 0xff), marked: 'UTF-16' };
  }
  const hasMark = first === 0xef && second === 0xbb && third === 0xbf;
  const body = hasMark ? bytes.subarray(3) : bytes;
  return { text: fromUtf8(body) ?? fromUnits(body), marked: hasMark ? 'UTF-8' : null };
}
