import { toProblemData, type ProblemData } from '../../games/core/problem';

/** Control characters of both sets, line and paragraph separators, and whatever overrides the direction of text. */
const CONTROL_CHARACTERS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/**
 * Escapes line breaks and control characters, so that users' text cannot control the terminal. The escapes are JSON's,
 * so a line of JSON keeps its value.
 */
export function oneLine(text: string): string {
  return text.replace(CONTROL_CHARACTERS, (character) =>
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

/** Like `toProblemData`. A command has no log, so the details of an internal error go to standard error. */
export function commandProblem(error: unknown): ProblemData {
  const problem = toProblemData(error);
  if (problem.values.cause === 'internal') {
    printError(String(problem.values.detail ?? error));
  }
  return problem;
}

/** Passes a piece of another program's log on to standard error, with its lines and tabs. */
export function printLog(text: string): void {
  process.stderr.write(text.replace(/[^\n\t]+/g, oneLine));
}
