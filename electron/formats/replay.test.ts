import fc from 'fast-check';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toProblemData } from '../../games/core/problem';
import { ownRun, scratchFolder } from '../storage/database/test-data';
import { seal, unseal } from './envelope';
import { encodeReplay, packRun, readReplay, REPLAY } from './replay';

const run = ownRun('Ána');
const bytes = encodeReplay(run);

function inFile(content) {
  const path = join(scratchFolder(), 'run.replay');
  writeFileSync(path, content);
  return path;
}

function refusal(read) {
  try {
    read();
    return 'accepted';
  } catch (error) {
    return toProblemData(error).code;
  }
}

const refusalOf = (content) => refusal(() => readReplay(inFile(content)));
/** With a checksum that holds, as a careful forger would make it. */
const forged = (change) => seal(REPLAY, { ...packRun(run), ...change });

test.each(['so_long', 'blockout', 'maze'])('a run of %s comes back whole, as someone else’s', (game) => {
  const played = ownRun('Ána', game);
  expect(readReplay(inFile(encodeReplay(played)))).toEqual({ ...played, origin: 'imported' });
});

test('a file that is cut at any byte is refused as cut', () => {
  for (let length = 1; length < bytes.length; length++) {
    expect(
      refusal(() => unseal(REPLAY, bytes.subarray(0, length))),
      `${length} bytes`,
    ).toBe('file-cut');
  }
});

test('a file with any one bit changed is refused', () => {
  for (let bit = 0; bit < bytes.length * 8; bit++) {
    const altered = Buffer.from(bytes);
    altered[bit >> 3] ^= 1 << (bit & 7);
    expect(refusal(() => unseal(REPLAY, altered))).toMatch(/^file-(altered|cut|foreign|newer)$/);
  }
});

test('a claim that the inputs do not bear out is refused', () => {
  const { outcome } = packRun(run);
  expect(refusalOf(forged({}))).toBe('accepted');
  expect(refusalOf(forged({ outcome: { ...outcome, score: outcome.score - 1 } }))).toBe('replay-mismatch');
  expect(refusalOf(forged({ outcome: { ...outcome, assisted: true } }))).toBe('replay-mismatch');
});

test('a newer format or newer rules are named as such', () => {
  expect(refusalOf('TRIO-REPLAY 2 laid out in some other way')).toBe('file-newer');
  expect(refusalOf(forged({ setup: { ...run.setup, rulesVersion: 99 } }))).toBe('newer-rules');
});

test('the limits hold for the file, for what it unpacks to, and for the length of the run', () => {
  const huge = inFile(bytes);
  truncateSync(huge, (REPLAY.limit << 20) + 1);
  expect(refusal(() => readReplay(huge))).toBe('file-too-large');
  expect(refusalOf(seal({ ...REPLAY, limit: 99 }, ' '.repeat(REPLAY.limit << 20)))).toBe('file-too-large');
  expect(refusalOf(forged({ inputs: Buffer.of(0, 0xff, 0xff, 0xff, 0x7f).toString('base64') }))).toBe('run-too-long');
});

test('what is no replay at all gets its own cause', () => {
  expect(refusalOf('')).toBe('file-empty');
  expect(refusalOf('11111\n1PCE1\n11111\n')).toBe('file-foreign');
  expect(refusal(() => readReplay(scratchFolder()))).toBe('file-not-regular');
  expect(refusal(() => readReplay(join(scratchFolder(), 'missing')))).toBe('file-unreadable');
});

test('no value in any field is an unexpected fault', () => {
  const path = inFile('');
  const field = fc.constantFrom(...Object.keys(packRun(run)), ...Object.keys(run.setup));
  const isRefusedPlainly = fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
    writeFileSync(path, forged(name in run.setup ? { setup: { ...run.setup, [name]: value } } : { [name]: value }));
    expect(refusal(() => readReplay(path))).not.toBe('unexpected');
  });
  fc.assert(isRefusedPlainly, { seed: 6, numRuns: 400 });
});
