import { MAX_TICKS } from './game';
import { type InputSource, MAX_INPUT } from './input';
import { Problem } from './problem';

/** The most bytes that one stretch takes: three for its input and four for its length. */
const STRETCH_BYTES = 7;

function writeVarint(bytes: Uint8Array, offset: number, value: number): number {
  let end = offset;
  let rest = value;
  for (; rest >= 0x80; rest >>>= 7) bytes[end++] = (rest & 0x7f) | 0x80;
  bytes[end++] = rest;
  return end;
}

/** Records inputs as stretches: pairs of an input and the ticks it lasted, each a LEB128 number. */
export class InputLog {
  private bytes = new Uint8Array(1024);
  private used = 0;
  private input = 0;
  private length = 0;

  push(input: number): void {
    if (input !== this.input && this.length > 0) {
      this.used = this.writeOpenStretch();
      this.length = 0;
    }
    this.input = input;
    this.length++;
  }

  toBytes(): Uint8Array {
    const end = this.length > 0 ? this.writeOpenStretch() : this.used;
    return this.bytes.slice(0, end);
  }

  private writeOpenStretch(): number {
    if (this.used + STRETCH_BYTES > this.bytes.length) {
      const grown = new Uint8Array(this.bytes.length * 2);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    return writeVarint(this.bytes, writeVarint(this.bytes, this.used, this.input), this.length);
  }
}

/** Plays recorded inputs back, at any tick. Past the end it gives 0. */
export class LogSource implements InputSource {
  readonly ticks: number;
  private readonly inputs: Uint16Array;
  /** The tick before which each stretch ends. */
  private readonly ends: Uint32Array;
  private cursor = 0;

  constructor(bytes: Uint8Array) {
    // A stretch takes two bytes or more.
    this.inputs = new Uint16Array(bytes.length >> 1);
    this.ends = new Uint32Array(bytes.length >> 1);
    let offset = 0;
    const readVarint = (): number => {
      let value = 0;
      for (let shift = 0; shift < 28 && offset < bytes.length; shift += 7) {
        const byte = bytes[offset++]!;
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80) return value;
      }
      throw new Problem('invalid-inputs');
    };
    let ticks = 0;
    for (let stretch = 0; offset < bytes.length; stretch++) {
      const input = readVarint();
      const length = readVarint();
      if (input > MAX_INPUT || length === 0) throw new Problem('invalid-inputs');
      ticks += length;
      if (ticks > MAX_TICKS) throw new Problem('run-too-long');
      this.inputs[stretch] = input;
      this.ends[stretch] = ticks;
    }
    this.ticks = ticks;
  }

  next(_level: unknown, _state: unknown, tick: number): number {
    if (tick >= this.ticks) return 0;
    while (tick >= this.ends[this.cursor]!) this.cursor++;
    while (this.cursor > 0 && tick < this.ends[this.cursor - 1]!) this.cursor--;
    return this.inputs[this.cursor]!;
  }
}
