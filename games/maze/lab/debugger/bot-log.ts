import { countWhile } from './number-list';

const LONGEST_LINE = 1000;
const MOST_LINES = 200_000;
const MOST_CHARACTERS = 16_000_000;
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*[A-Za-z]/g;

/** A bot's words, without what a terminal would act on. */
export function plainText(text: string): string {
  return text.replace(COLOUR_CODE, '').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '');
}

/** Turns the pieces in which a program's output arrives into whole, plain lines. */
export class LineSplitter {
  private unfinished = '';

  constructor(private readonly onLine: (line: string) => void) {}

  add(text: string): void {
    const lines = (this.unfinished + text).split('\n');
    this.unfinished = lines.pop()!.slice(0, LONGEST_LINE);
    for (const line of lines) this.onLine(plainText(line.slice(0, LONGEST_LINE)));
  }

  finish(): void {
    if (this.unfinished !== '') this.add('\n');
  }
}

export interface LogLine {
  /** From 1, counting the lines that were dropped. */
  readonly number: number;
  /** The commands that had been carried out when it came. */
  readonly position: number;
  readonly text: string;
}

/** A run's log. When it is full, its older half is dropped. */
export class BotLog {
  /** The lines that were ever added. */
  count = 0;
  private lines: LogLine[] = [];
  private characters = 0;

  add(position: number, text: string): void {
    this.lines.push({ number: ++this.count, position, text });
    this.characters += text.length;
    if (this.lines.length <= MOST_LINES && this.characters <= MOST_CHARACTERS) return;
    this.lines = this.lines.slice(this.lines.length >> 1);
    this.characters = this.lines.reduce((sum, line) => sum + line.text.length, 0);
  }

  /** The last lines that had come by a position. */
  upTo(position: number, most: number): LogLine[] {
    const end = countWhile(this.lines.length, (index) => this.lines[index]!.position <= position);
    return this.lines.slice(Math.max(0, end - most), end);
  }

  /** The first lines of the whole run that hold a text, in either case. */
  search(text: string, most: number): LogLine[] {
    const wanted = text.toLowerCase();
    const found: LogLine[] = [];
    for (const line of this.lines) if (line.text.toLowerCase().includes(wanted) && found.push(line) === most) break;
    return found;
  }

  text(): string {
    return this.lines.map(({ text }) => `${text}\n`).join('');
  }
}
