import { Problem } from '../../games/core/problem';

/** The deepest JSON that any release writes has six levels. */
export const MAX_JSON_DEPTH = 32;
/** Arrays, objects and their commas. Each costs up to a hundred bytes once parsed, for a byte or two of text. */
export const MAX_JSON_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA] = ['"', '\\', ','].map((character) => character.charCodeAt(0));
const [OPEN_ARRAY, OPEN_OBJECT, CLOSE_ARRAY, CLOSE_OBJECT] = ['[', '{', ']', '}'].map((bracket) =>
  bracket.charCodeAt(0),
);

/** The place of the quote that closes the string at `start`. A level's text is one long string, so it is leapt over. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** `JSON.parse` for other people's files: text that would take far more memory than its length is refused first. */
export function parseJson(text: string, maxValues = MAX_JSON_VALUES): unknown {
  let [depth, values] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = endOfString(text, index);
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT || code === COMMA) {
      if (code !== COMMA && ++depth > MAX_JSON_DEPTH) throw new Problem('file-too-nested', { limit: MAX_JSON_DEPTH });
      if (++values > maxValues) throw new Problem('file-too-many-values', { limit: maxValues });
    }
  }
  return JSON.parse(text);
}
