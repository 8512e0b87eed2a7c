// The X Window System's colour names, and the few more that ImageMagick writes.
import NAMED_COLOURS from './x11-colours.json';

export const MAX_PICTURE_SIDE = 2048;

/** Why a picture cannot be worn. `values` fill in its text. */
export class PictureFault extends Error {
  constructor(
    readonly code: 'unreadable' | 'file-too-large' | 'too-large' | 'not-a-picture' | 'cut-short',
    readonly values: Readonly<Record<string, string | number>> = {},
  ) {
    super(code);
  }
}

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity, row by row. */
  readonly data: Uint8Array;
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_PICTURE_SIDE)
    throw new PictureFault('too-large', { width, height, limit: MAX_PICTURE_SIDE });
  if (width < 1 || height < 1) throw new PictureFault('not-a-picture');
}

/** A string may hold what looks like a comment, and a comment a quote, so one pass finds both. */
const STRING_OR_COMMENT = /"([^"\n]*)"|\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*/g;
/** A colour is given for one or more kinds of display. These are in the order of our preference. */
const DISPLAYS = ['c', 'g', 'g4', 'm'];
const MOST_CHARACTERS_PER_PIXEL = 8;
/** What MiniLibX draws for a colour that it does not know, and for a character that has none. */
const BLACK = [0, 0, 0, 255];

function parseColour(text: string): readonly number[] {
  const name = text.replaceAll(' ', '').toLowerCase();
  if (name === 'none' || name === 'transparent') return [0, 0, 0, 0];
  const named = Object.hasOwn(NAMED_COLOURS, name) ? (NAMED_COLOURS as Record<string, string>)[name] : undefined;
  const digits = named ?? /^#([\da-f]+)$/.exec(name)?.[1] ?? '';
  // Eight digits end in an opacity.
  const channels = digits.length === 8 ? 4 : 3;
  const each = digits.length / channels;
  if (![1, 2, 3, 4].includes(each)) return BLACK;
  const channel = (index: number): number =>
    index < channels
      ? parseInt(
          digits
            .slice(index * each, (index + 1) * each)
            .repeat(2)
            .slice(0, 2),
          16,
        )
      : 255;
  return [0, 1, 2, 3].map(channel);
}

/** Reads what follows a colour's characters, such as `s sky c light blue m white`. */
function parseColourLine(text: string): readonly number[] {
  const given = new Map<string, string[]>();
  let words: string[] | undefined;
  for (const word of text.trim().split(/\s+/)) {
    if (words?.length !== 0 && (DISPLAYS.includes(word) || word === 's')) given.set(word, (words = []));
    else words?.push(word);
  }
  const colour = DISPLAYS.map((display) => given.get(display)).find(Boolean);
  return parseColour(colour?.join(' ') ?? text.trim());
}

function readLines([header = '', ...lines]: readonly string[], colourOf: (text: string) => readonly number[]): Pixels {
  const figures = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\d+)/.exec(header)?.slice(1).map(Number);
  const [width = 0, height = 0, colourCount = 0, span = 0] = figures ?? [];
  if (span < 1 || span > MOST_CHARACTERS_PER_PIXEL) throw new PictureFault('not-a-picture');
  checkSize(width, height);
  if (lines.length < colourCount + height) throw new PictureFault('cut-short');

  const pack = ([red = 0, green = 0, blue = 0, opacity = 0]: readonly number[]): number =>
    (red << 24) | (green << 16) | (blue << 8) | opacity;
  const colours = new Map(
    lines.slice(0, colourCount).map((line) => [line.slice(0, span), pack(colourOf(line.slice(span)))]),
  );
  const pixels = new DataView(new ArrayBuffer(width * height * 4));
  lines.slice(colourCount, colourCount + height).forEach((row, y) => {
    for (let x = 0; x < width; x++)
      pixels.setInt32((y * width + x) * 4, colours.get(row.slice(x * span, (x + 1) * span)) ?? pack(BLACK));
  });
  return { width, height, data: new Uint8Array(pixels.buffer) };
}

/** Reads XPM 3, the C source that MiniLibX loads, or MLX42's XPM42, which is its lines without the C. Throws a PictureFault. */
export function readXpm(text: string): Pixels {
  if (text.startsWith('!XPM42')) return readLines(text.split(/\r?\n/).slice(1), (colour) => parseColour(colour.trim()));
  return readLines(
    [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, string]) => string ?? []),
    parseColourLine,
  );
}
