// The X Window System's colour names, and the few more that ImageMagick writes.
import NAMED_COLOURS from './x11-colours.json';

export const MAX_PICTURE_SIDE = 512;

/** Why a picture cannot be worn. `values` fill in its text. */
export class PictureFault extends Error {
  constructor(
    readonly code:
      | 'unreadable'
      | 'file-too-large'
      | 'too-large'
      | 'not-square'
      | 'not-a-picture'
      | 'cut-short'
      | 'bad-colour'
      | 'bad-pixel',
    readonly values: Readonly<Record<string, string | number>> = {},
  ) {
    super(code);
  }
}

export interface Pixels {
  readonly side: number;
  /** Red, green, blue and opacity, row by row. */
  readonly data: Uint8Array;
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_PICTURE_SIDE)
    throw new PictureFault('too-large', { width, height, limit: MAX_PICTURE_SIDE });
  if (width !== height || width < 1) throw new PictureFault('not-square', { width, height });
}

/** A string may hold what looks like a comment, and a comment a quote, so one pass finds both. */
const STRING_OR_COMMENT = /"([^"\n]*)"|\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*/g;
/** A colour is given for one or more kinds of display. These are in the order of our preference. */
const DISPLAYS = ['c', 'g', 'g4', 'm'];
const MOST_CHARACTERS_PER_PIXEL = 8;

function parseColour(text: string): readonly number[] {
  const name = text.replaceAll(' ', '').toLowerCase();
  if (name === 'none' || name === 'transparent') return [0, 0, 0, 0];
  const named = Object.hasOwn(NAMED_COLOURS, name) ? (NAMED_COLOURS as Record<string, string>)[name] : undefined;
  const digits = named ?? /^#([\da-f]+)$/.exec(name)?.[1] ?? '';
  // Eight digits end in an opacity.
  const channels = digits.length === 8 ? 4 : 3;
  const each = digits.length / channels;
  if (![1, 2, 3, 4].includes(each)) throw new PictureFault('bad-colour', { colour: text.slice(0, 40) });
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

/** Reads XPM 3, the C source that MiniLibX loads. Throws a PictureFault. */
export function readXpm(text: string): Pixels {
  const [header = '', ...lines] = [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, string]) => string ?? []);
  const figures = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\d+)/.exec(header)?.slice(1).map(Number);
  const [width = 0, height = 0, colourCount = 0, span = 0] = figures ?? [];
  if (span < 1 || span > MOST_CHARACTERS_PER_PIXEL) throw new PictureFault('not-a-picture');
  checkSize(width, height);
  if (lines.length < colourCount + height) throw new PictureFault('cut-short');

  const colours = new Map(
    lines.slice(0, colourCount).map((line) => [line.slice(0, span), parseColourLine(line.slice(span))]),
  );
  const data = new Uint8Array(width * height * 4);
  lines.slice(colourCount, colourCount + height).forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const colour = colours.get(row.slice(x * span, (x + 1) * span));
      if (!colour) throw new PictureFault('bad-pixel', { row: y + 1, column: x + 1 });
      data.set(colour, (y * width + x) * 4);
    }
  });
  return { side: width, data };
}
