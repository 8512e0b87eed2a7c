import { Problem } from '../../games/core/problem';

/** The deepest JSON that any release writes has six levels. */
export const MAX_JSON_DEPTH = 32;
/** Arrays, objects and their commas. Each costs up to a hundred bytes once parsed, for a byte or two of text. */
export const MAX_JSON_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA] = ['"', '\\', ','].map((character) => character.charCodeAt(0));
const [OPEN_ARRAY, OPEN_OBJECT, CLOSE_ARRAY, CLOSE_OBJECT] = ['[', '{', ']', '}'].map((bracket) =>
  bracket.charCodeAt(0),
);

/** `JSON.parse` for other people's files: text that would take far more memory than its length is refused first. */
export function parseJson(text: string, maxValues = MAX_JSON_VALUES): unknown {
  let [depth, values, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += Number(code === BACKSLASH);
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT || code === COMMA) {
      if (code !== COMMA && ++depth > MAX_JSON_DEPTH) throw new Problem('file-too-nested', { limit: MAX_JSON_DEPTH });
      if (++values > maxValues) throw new Problem('file-too-many-values', { limit: maxValues });
    }
  }
  return JSON.parse(text);
}
