import { readFileSync, statSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { causeOf, Problem } from '../../games/core/problem';
import { sha256 } from '../system/sha256';
import { MAX_JSON_VALUES, parseJson } from './json';

/** A kind of file: one header line of `MAGIC VERSION LENGTH SHA256`, then that many bytes of deflated JSON. */
export interface Envelope {
  readonly magic: string;
  readonly version: number;
  /** The most mebibytes that the file, and its JSON once unpacked, may take. */
  readonly limit: number;
  /** Entry N takes the content from version N + 1 to N + 2. */
  readonly migrations?: readonly ((content: unknown) => unknown)[];
}

export interface Header {
  readonly version: number;
  readonly length: number;
  readonly checksum: string;
  /** The bytes of the line itself. */
  readonly size: number;
}

export const LONGEST_HEADER = 128;

export function headerLine({ magic, version }: Envelope, length: string, checksum: string): string {
  return `${magic} ${version} ${length} ${checksum}\n`;
}

export function seal(envelope: Envelope, content: unknown): Buffer {
  const { limit } = envelope;
  const json = Buffer.from(JSON.stringify(content));
  if (json.length > limit << 20) throw new Problem('file-too-large', { limit });
  const body = deflateSync(json);
  return Buffer.concat([Buffer.from(headerLine(envelope, String(body.length), sha256(body))), body]);
}

export function readHeader({ magic, version }: Envelope, bytes: Buffer): Header {
  const start = bytes.toString('latin1', 0, LONGEST_HEADER);
  if (start === '') throw new Problem('file-empty');
  if (!start.startsWith(`${magic} `)) throw new Problem(magic.startsWith(start) ? 'file-cut' : 'file-foreign');
  // The version comes first, since a later one may lay out the rest in another way.
  const found = Number(/^\S+ (\d+)\s/.exec(start)?.[1]);
  if (found > version) throw new Problem('file-newer', { version: found });
  const header = /^\S+ [1-9]\d* (\d+) ([0-9a-f]{64})\n/.exec(start);
  if (!header) throw new Problem(/^\S+ [\da-f ]*$/.test(start) ? 'file-cut' : 'file-altered');
  return { version: found, length: Number(header[1]), checksum: header[2]!, size: header[0].length };
}

export function checkBody(header: Header, length: number, checksum: string): void {
  if (checksum !== header.checksum || length !== header.length) {
    throw new Problem(length < header.length ? 'file-cut' : 'file-altered');
  }
}

export function unseal(envelope: Envelope, bytes: Buffer): unknown {
  const { limit, migrations = [] } = envelope;
  const header = readHeader(envelope, bytes);
  const body = bytes.subarray(header.size);
  checkBody(header, body.length, sha256(body));
  try {
    // The limit grows with the packed size: many runs have many values, but their random ids do not compress.
    const maxValues = MAX_JSON_VALUES + 2 * body.length;
    const content = parseJson(inflateSync(body, { maxOutputLength: limit << 20 }).toString(), maxValues);
    return migrations.slice(header.version - 1).reduce((older, migration) => migration(older), content);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw error instanceof RangeError ? new Problem('file-too-large', { limit }) : new Problem('file-altered');
  }
}

/** Refuses an oversized file without reading it. */
export function readSealed(envelope: Envelope, path: string): unknown {
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Problem('file-not-regular');
    if (stats.size > envelope.limit << 20) throw new Problem('file-too-large', { limit: envelope.limit });
    bytes = readFileSync(path);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('file-unreadable', { cause: causeOf(error) });
  }
  return unseal(envelope, bytes);
}
