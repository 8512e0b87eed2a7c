/** One piece of a word: in single quotes, in double quotes, escaped or plain. */
const POSIX_PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^ \t\r\n'"\\]+|\\$)|[ \t\r\n]+/sy;
const WINDOWS_PIECE = /(?!)()|"([^"]*)"|(?!)()|([^ \t\r\n"]+)|[ \t\r\n]+/y;

/**
 * Splits a command as a POSIX shell would, and expands nothing. On Windows only double quotes are special, since a
 * backslash or an apostrophe belongs to a path. Returns null if a quote is left open.
 *
 * Libraries would change what stored commands mean: string-argv accepts an open quote and knows no escapes, and shlex
 * drops the backslashes of Windows paths and expands `$'…'`.
 */
export function splitCommand(command: string, isWindows: boolean): string[] | null {
  const piece = isWindows ? WINDOWS_PIECE : POSIX_PIECE;
  const words: string[] = [];
  let isInWord = false;
  for (piece.lastIndex = 0; piece.lastIndex < command.length;) {
    const match = piece.exec(command);
    if (!match) return null;
    const [, single, double, escaped, plain] = match;
    if (escaped === '\n') continue;
    const text = single ?? (isWindows ? double : double?.replace(/\\(?:\n|([$`"\\]))/g, '$1')) ?? escaped ?? plain;
    if (text !== undefined) words.push(isInWord ? words.pop()! + text : text);
    isInWord = text !== undefined;
  }
  return words;
}
