import { cleanKey } from '../key';
import { Problem } from '../problem';

/**
 * A code is the prefix, then symbols of five bits in Crockford's base 32:
 * the game, the number of parameters, the bytes (rules version, parameters, key in UTF-8), and four of checksum.
 */
export interface Challenge {
  /** The game's `codeNumber`. */
  readonly gameNumber: number;
  readonly rulesVersion: number;
  /** A game's settings, in a form of its own: up to 31 numbers, each from 0 to 255. */
  readonly parameters: readonly number[];
  readonly key: string;
}

const PREFIX = 'TRIO';
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUP = /.{1,4}/g;
const CHECK_SYMBOLS = 4;
/** A challenge with no parameters and no key. */
const FEWEST_SYMBOLS = 2 + 2 + CHECK_SYMBOLS;
/** 31 parameters and a key of 32 characters, each of four bytes. */
const MOST_SYMBOLS = 2 + 256 + CHECK_SYMBOLS;
/** How a code begins as it is written, which gives away a damaged one in the middle of a sentence. */
const WRITTEN_START = /\bTRIO\p{Pd}\w?\d\w{1,4}\p{Pd}\w{3}/iu;
const CRC_POLYNOMIAL = 0x1021;

/** Cuts numbers of `from` bits into numbers of `to` bits. The last is filled up with zeros. */
function regroup(numbers: readonly number[], from: number, to: number): number[] {
  const bits = numbers.map((number) => number.toString(2).padStart(from, '0')).join('');
  return Array.from({ length: Math.ceil(bits.length / to) }, (_, index) =>
    parseInt(bits.slice(index * to, (index + 1) * to).padEnd(to, '0'), 2),
  );
}

/**
 * Four bits of the length, then a CRC-16 of all the bits before it. Since the CRC covers symbols and not bytes,
 * a wrong symbol or a swap of any two always changes it.
 */
function checksum(symbols: readonly number[]): number[] {
  const length = symbols.length & 15;
  let crc = 0xffff;
  for (const bit of [...regroup(symbols, 5, 1), ...regroup([length], 4, 1)]) {
    crc = ((crc << 1) & 0xffff) ^ (crc >> 15 === bit ? 0 : CRC_POLYNOMIAL);
  }
  // Uninverted, a CRC still holds when a zero is lost from its end.
  return regroup([(length << 16) | (crc ^ 0xffff)], 20, 5);
}

/** Drops spaces, and dashes of any length: chat programs put in their own. */
function compact(text: string): string {
  return text.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase();
}

function withoutLookAlikes(text: string): string {
  return text.replace(/O/g, '0').replace(/[IL]/g, '1');
}

function hasPrefix(code: string): boolean {
  return withoutLookAlikes(code).startsWith(withoutLookAlikes(PREFIX));
}

/** The symbols before the checksum, or null if it does not hold. */
function checkedSymbols(body: string): number[] | null {
  const symbols = [...withoutLookAlikes(body)].map((letter) => ALPHABET.indexOf(letter));
  if (symbols.length < FEWEST_SYMBOLS || symbols.includes(-1)) return null;
  const given = symbols.splice(-CHECK_SYMBOLS);
  return checksum(symbols).every((symbol, index) => symbol === given[index]) ? symbols : null;
}

export function encodeChallenge({ gameNumber, rulesVersion, parameters, key }: Challenge): string {
  const bytes = [rulesVersion, ...parameters, ...new TextEncoder().encode(key)];
  if (parameters.length >= ALPHABET.length || bytes.some((byte) => byte !== (byte & 0xff))) {
    throw new RangeError('A challenge holds up to 31 parameters, each from 0 to 255');
  }
  const symbols = [gameNumber, parameters.length, ...regroup(bytes, 8, 5)];
  const body = [...symbols, ...checksum(symbols)].map((symbol) => ALPHABET[symbol]).join('');
  return [PREFIX, ...body.match(GROUP)!].join('-');
}

/** The first whole code in a text. It may have spaces in it and words after it, so only the checksum tells its end. */
function findSymbols(text: string): number[] | null {
  const words = withoutLookAlikes(text.toUpperCase()).match(/[0-9A-Z]+/g) ?? [];
  for (const start of words.keys()) {
    let code = '';
    for (let end = start; end < words.length && code.length < PREFIX.length + MOST_SYMBOLS; end++) {
      code += words[end]!;
      if (code.length < PREFIX.length) continue;
      if (!hasPrefix(code)) break;
      const symbols = checkedSymbols(code.slice(PREFIX.length));
      if (symbols) return symbols;
    }
  }
  return null;
}

/** Whether `text` holds a code, even a mistyped one, and is not a plain key such as "trio of friends". */
export function looksLikeCode(text: string): boolean {
  if (WRITTEN_START.test(text) || findSymbols(text)) return true;
  const code = compact(text.replace(/["'`\p{Pi}\p{Pf}\p{Ps}\p{Pe}]/gu, ''));
  // A code's first two symbols are digits, and one typo leaves one of them.
  if (hasPrefix(code) && code.length >= PREFIX.length + FEWEST_SYMBOLS - 1 && /^.{4,5}\d/.test(code)) return true;
  // The typo may be in the prefix, with a letter lost, changed or added.
  return [-1, 0, 1].some((slip) => checkedSymbols(code.slice(PREFIX.length + slip)) !== null);
}

/** Finds the code in pasted text. Throws a `code-typo` Problem for a damaged code, and `not-a-code` for any other text. */
export function decodeChallenge(text: string): Challenge {
  const symbols = findSymbols(text);
  if (!symbols) throw new Problem(looksLikeCode(text) ? 'code-typo' : 'not-a-code');

  const [gameNumber = 0, count, ...payload] = symbols;
  const [rulesVersion, ...bytes] = regroup(payload, 5, 8).slice(0, Math.floor((payload.length * 5) / 8));
  const parameters = bytes.splice(0, count);
  const key = new TextDecoder().decode(Uint8Array.from(bytes));
  const keyIsValid = key === '' || cleanKey(key) === key;
  if (rulesVersion === undefined || parameters.length !== count || !keyIsValid) {
    throw new Problem('not-a-code');
  }
  return { gameNumber, rulesVersion, parameters, key };
}
