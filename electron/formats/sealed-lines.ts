import { createHash } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createDeflate, createInflate } from 'node:zlib';
import { causeOf, codeOf, Problem } from '../../games/core/problem';
import { checkBody, type Envelope, type Header, headerLine, LONGEST_HEADER, readHeader } from './envelope';

/** Room for the longest run, or the largest skin, in Base64: neither passes 22 MiB. */
export const LINE_LIMIT_MIB = 32;
/** The unpacked size that is allowed whatever the file's size. */
const FREE = { bytes: 32 << 20, lines: 10_000 };
/** More unpacked bytes allowed for each packed byte. At `COMPRESSION`, zlib never exceeds 230 to 1. */
const PER_BYTE = { bytes: 250, lines: 0.5 };
const CHUNK = 256 << 10;
const LINE_FEED = 10;
/** The header is written last, into room that was left for it. */
const LENGTH_DIGITS = 15;
/** One of zlib's fast levels, since compressing is most of an export's work. */
const COMPRESSION = 3;

const tooLong = (): Problem => new Problem('file-too-large', { limit: LINE_LIMIT_MIB });

/** The most bytes that a file of this size may unpack to. */
export function unpackedLimit(size: number): number {
  return FREE.bytes + PER_BYTE.bytes * size;
}

/** Each write to zlib is a trip to another thread, so short lines go together. */
function* inBatches(lines: Iterable<string>): Generator<string> {
  let batch = '';
  for (const line of lines) {
    if (Buffer.byteLength(line) > LINE_LIMIT_MIB << 20) throw tooLong();
    batch += `${line}\n`;
    if (batch.length < CHUNK) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

/** Writes an envelope whose body is lines of text, holding only a few of them at a time. */
export async function writeLines(envelope: Envelope, file: FileHandle, lines: Iterable<string>): Promise<void> {
  const hash = createHash('sha256');
  let length = 0;
  const header = (): string =>
    headerLine(envelope, String(length).padStart(LENGTH_DIGITS, '0'), hash.copy().digest('hex'));
  await file.writeFile(header());
  await pipeline(inBatches(lines), createDeflate({ level: COMPRESSION, chunkSize: CHUNK }), async (body) => {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      hash.update(chunk);
      length += chunk.length;
      await file.writeFile(chunk);
    }
  });
  await file.write(header(), 0);
}

async function* chunksOf(file: FileHandle, start: number): AsyncGenerator<Buffer> {
  for (let read = 0; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK), 0, CHUNK, start + read);
    if (bytesRead === 0) return;
    read += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** Returns a function that takes the bytes as they come. */
function splitLines(fileSize: number, onLine: (line: string) => void): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let length = 0;
  const left = { bytes: unpackedLimit(fileSize), lines: FREE.lines + PER_BYTE.lines * fileSize };
  return (chunk) => {
    left.bytes -= chunk.length;
    for (let start = 0; start < chunk.length;) {
      if (left.bytes < 0 || left.lines < 0) throw new Problem('file-unpacks-hugely');
      const end = chunk.indexOf(LINE_FEED, start);
      const part = chunk.subarray(start, end < 0 ? chunk.length : end);
      parts.push(part);
      length += part.length;
      if (length > LINE_LIMIT_MIB << 20) throw tooLong();
      if (end < 0) return;
      left.lines--;
      if (length > 0) onLine(Buffer.concat(parts).toString());
      [parts, length, start] = [[], 0, end + 1];
    }
  };
}

async function withFile<Result>(path: string, work: (file: FileHandle) => Promise<Result>): Promise<Result> {
  try {
    // Opening a pipe would wait for a writer.
    if (!(await stat(path)).isFile()) throw new Problem('file-not-regular');
    const file = await open(path);
    return await work(file).finally(() => file.close());
  } catch (error) {
    if (codeOf(error).startsWith('Z_')) throw new Problem('file-altered');
    throw error instanceof Error && 'syscall' in error
      ? new Problem('file-unreadable', { cause: causeOf(error) })
      : error;
  }
}

async function headerOf(envelope: Envelope, file: FileHandle): Promise<Header> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(LONGEST_HEADER), 0, LONGEST_HEADER, 0);
  return readHeader(envelope, buffer.subarray(0, bytesRead));
}

export async function versionOf(envelope: Envelope, path: string): Promise<number> {
  return (await withFile(path, (file) => headerOf(envelope, file))).version;
}

export interface LineReader {
  onLine(this: void, line: string): void;
  /** Called often, with a share from 0 to 1. It may throw, to stop the reading. */
  onProgress(this: void, share: number): void;
}

/** No line is given out before the whole file has passed its checksum. */
export function readLines(envelope: Envelope, path: string, { onLine, onProgress }: LineReader): Promise<void> {
  return withFile(path, async (file) => {
    const header = await headerOf(envelope, file);
    const hash = createHash('sha256');
    let length = 0;
    for await (const chunk of chunksOf(file, header.size)) {
      onProgress(0);
      hash.update(chunk);
      length += chunk.length;
    }
    checkBody(header, length, hash.digest('hex'));

    const inflate = createInflate({ chunkSize: CHUNK });
    const take = splitLines(length, onLine);
    // A pipeline that is stopped may give its own abort as the reason, in place of the cause.
    let cause: unknown;
    await pipeline(chunksOf(file, header.size), inflate, async (text) => {
      for await (const chunk of text as AsyncIterable<Buffer>) {
        try {
          onProgress(inflate.bytesWritten / length);
          take(chunk);
        } catch (error) {
          throw (cause = error);
        }
      }
      take(Buffer.of(LINE_FEED));
    }).catch((error: unknown) => Promise.reject(cause ?? error));
  });
}
