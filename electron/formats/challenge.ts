import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import * as z from 'zod/mini';
import { looksLikeCode } from '../../games/core/challenges/challenge-code';
import { codeOf, openCode } from '../../games/core/challenges/challenges';
import { type Claim, claimOf } from '../../games/core/challenges/claim';
import type { TitledSetup } from '../../games/core/mode';
import { compareRanks } from '../../games/core/match';
import {
  BLOCK_VERSION,
  findBlocks,
  type FoundBlock,
  isMessage,
  MAX_MESSAGE_LENGTH,
  MAX_PASTED_LENGTH,
  toBlock,
} from '../../games/core/challenges/message-text';
import { codeOf as errorCodeOf, Problem } from '../../games/core/problem';
import { checkRecording } from '../../games/core/registry';
import type { Run } from '../../games/core/run';
import { isSamePlay } from './run-identity';
import { sha256 } from '../system/sha256';
import { checkClaim, checkMark, packedClaim } from './claim';
import { parseJson } from './json';

const CHECK_BYTES = 6;
/** The largest level, with room to spare. */
const MAX_UNPACKED_MIB = 2;
/** The most messages in one pasted text. Each is unpacked, to tell a reply from the messages that it quotes. */
const MAX_BLOCKS = 20;
/** A real header has a few dozen JSON values. */
const MAX_HEADER_VALUES = 1000;
/** A longer log would not fit however well it packed, so no time is spent on it. */
const MAX_INPUT_BYTES = 1 << 16;

const answered = z.pick(packedClaim, { id: true, player: true, score: true, rank: true });
const header = z.extend(z.omit(packedClaim, { title: true, setup: true }), {
  on: z.union([
    z.object({ code: z.string(), keyChosen: z.boolean() }),
    z.pick(packedClaim, { title: true, setup: true }),
  ]),
  answers: z.optional(answered),
});
type Header = z.infer<typeof header>;
type Answered = z.infer<typeof answered>;

interface Block {
  readonly header: Header;
  /** Empty for a claim. */
  readonly inputs: Uint8Array;
}

export interface Draft {
  /** For people to read. The reader ignores it. */
  readonly line: string;
  readonly run: Run;
  readonly answers?: Answered;
}

export interface Message {
  readonly claim: Claim;
  /** The run that proves the claim, if it fitted in the message. */
  readonly run: Run | null;
  /** In a reply: what its sender had to beat. */
  readonly answers?: Answered;
}

function checksum(body: Uint8Array): Buffer {
  return Buffer.from(sha256(body), 'hex').subarray(0, CHECK_BYTES);
}

/** A checksum, then Brotli of a line of JSON and the input log. */
export function sealBlock(json: unknown, inputs: Uint8Array): string {
  const body = brotliCompressSync(Buffer.concat([Buffer.from(`${JSON.stringify(json)}\n`), inputs]));
  return toBlock(
    Buffer.concat([checksum(body), body])
      .toString('base64')
      .replaceAll('=', ''),
  );
}

/** The bytes that the checksum covers. If the closing bracket is lost, only the checksum shows where they end. */
function bodyOf({ base64, isClosed }: FoundBlock): Buffer | undefined {
  if (isClosed && /[^A-Za-z\d+/]/.test(base64)) return undefined;
  const bytes = Buffer.from(isClosed ? base64 : base64.slice(0, MAX_MESSAGE_LENGTH), 'base64');
  for (let end = bytes.length; end > CHECK_BYTES; end--) {
    const body = bytes.subarray(CHECK_BYTES, end);
    if (checksum(body).equals(bytes.subarray(0, CHECK_BYTES))) return body;
    if (isClosed) break;
  }
  return undefined;
}

function unsealBlock(found: FoundBlock): Block | Problem {
  if (found.version > BLOCK_VERSION) return new Problem('challenge-newer');
  const body = bodyOf(found);
  if (!body) return new Problem(found.isClosed ? 'challenge-altered' : 'challenge-cut');
  try {
    const content = brotliDecompressSync(body, { maxOutputLength: MAX_UNPACKED_MIB << 20 });
    const end = content.indexOf('\n');
    const json = parseJson(content.toString('utf8', 0, end), MAX_HEADER_VALUES);
    return { header: header.parse(json), inputs: new Uint8Array(content.subarray(end + 1)) };
  } catch (error) {
    const isTooLarge = errorCodeOf(error) === 'ERR_BUFFER_TOO_LARGE';
    return isTooLarge
      ? new Problem('challenge-too-large', { limit: MAX_UNPACKED_MIB })
      : new Problem('challenge-altered');
  }
}

function levelOf(on: Header['on']): TitledSetup {
  if ('setup' in on) return on;
  const { setup, title } = openCode(on.code);
  return { setup: { ...setup, keyChosen: on.keyChosen }, title };
}

/** Just the challenge code, if the whole setup can be rebuilt from it. */
function shortestLevel(run: Run, code: string | null): Header['on'] {
  const { setup, title } = run;
  const on = code === null ? null : { code, keyChosen: setup.keyChosen };
  return on && isSamePlay(run, { ...run, setup: levelOf(on).setup }) ? on : { setup, title };
}

/** `whole` tells whether the run fitted, or only its score. */
export function writeChallenge({ line, run, answers }: Draft): { text: string; whole: boolean } {
  const claim = claimOf(run);
  if (!claim) throw new Problem('challenge-unranked');
  const { id, player, playedAt, score, rank } = claim;
  const code = codeOf(run.setup);
  const json: Header = {
    id,
    player,
    playedAt,
    score,
    rank,
    on: shortestLevel(run, code),
    answers: answers && answered.parse(answers),
  };
  const choices = run.inputs.length > MAX_INPUT_BYTES ? [new Uint8Array()] : [run.inputs, new Uint8Array()];
  for (const inputs of choices) {
    // The code is also written out, so that it can be typed in by hand.
    const text = [line, ...(code ? [code] : []), sealBlock(json, inputs)].join('\n');
    if (text.length <= MAX_MESSAGE_LENGTH) return { text, whole: inputs.length > 0 };
  }
  throw new Problem('challenge-level-too-large', { limit: MAX_MESSAGE_LENGTH });
}

function checkBlock({ header: { on, answers, ...sender }, inputs }: Block): Message {
  const claim = checkClaim({ ...sender, ...levelOf(on) });
  if (answers) checkMark(claim.setup, answers);
  if (inputs.length === 0) return { claim, run: null, answers };
  const { score, rank, ...known } = claim;
  const outcome = checkRecording({ ...known, inputs });
  if (outcome.assisted || outcome.score !== score || compareRanks(outcome.rank, rank) !== 0) {
    throw new Problem('challenge-false');
  }
  return { claim, run: { ...known, inputs, origin: 'imported', outcome }, answers };
}

/** Finds the message in pasted text, or else a bare code. A reply goes before the challenge that it quotes. */
export function readChallenge(text: string): Message | TitledSetup {
  if (text.length > MAX_PASTED_LENGTH) throw new Problem('challenge-too-long', { limit: MAX_PASTED_LENGTH });
  const sealed = findBlocks(text);
  if (sealed.length > MAX_BLOCKS) throw new Problem('challenge-too-many', { limit: MAX_BLOCKS });
  const found = sealed.map(unsealBlock);
  if (found.length === 0) {
    // Falling back to the bare code would give the level and silently drop the score.
    if (isMessage(text)) throw new Problem('challenge-cut');
    if (!looksLikeCode(text)) throw new Problem('not-a-challenge');
    return openCode(text);
  }
  const blocks = found.filter((block): block is Block => !(block instanceof Problem));
  const answeredIds = new Set(blocks.map((block) => block.header.answers?.id));
  const chosen = blocks.find((block) => !answeredIds.has(block.header.id)) ?? blocks[0] ?? found[0]!;
  if (chosen instanceof Problem) throw chosen;
  return checkBlock(chosen);
}
