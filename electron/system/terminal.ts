/** Control characters of both sets, line and paragraph separators, and whatever overrides the direction of text. */
const STEERING = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Spells out what would start a line or steer a terminal, so that nobody's text can. It is spelled as JSON spells it,
 * so a line of JSON keeps its value.
 */
export function oneLine(text: string): string {
  return text.replace(STEERING, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Writes to standard output. `paint` may add the app's own colours, once the text is harmless. */
export function printLines(lines: readonly string[], paint = (text: string): string => text): void {
  process.stdout.write(paint(lines.map((line) => `${oneLine(line)}\n`).join('')));
}

export function print(line: string): void {
  printLines([line]);
}

export function printError(line: string): void {
  process.stderr.write(`${oneLine(line)}\n`);
}

/** Passes a piece of another program's log on to standard error, with its lines and tabs. */
export function printLog(text: string): void {
  process.stderr.write(text.replace(/[^\n\t]+/g, oneLine));
}
