const MOST_CHARACTERS = 16_000;
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*[A-Za-z]/g;

/** A bot's output, without colour codes and control characters. */
export function plainText(text: string): string {
  return text.replace(COLOUR_CODE, '').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '');
}

/** The end of a bot's log. */
export class LogTail {
  private text = '';
  private hasChanged = false;

  add(text: string): void {
    this.text += text;
    // Cutting copies, so it is done seldom.
    if (this.text.length > 4 * MOST_CHARACTERS) this.text = this.text.slice(-MOST_CHARACTERS - 1);
    this.hasChanged = true;
  }

  /** The log, if it has changed since it was last taken. */
  take(): string | undefined {
    if (!this.hasChanged) return undefined;
    this.hasChanged = false;
    return (this.text.length > MOST_CHARACTERS ? '…' : '') + plainText(this.text.slice(-MOST_CHARACTERS));
  }
}
