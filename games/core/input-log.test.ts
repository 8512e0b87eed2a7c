import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_INPUT } from './input';
import { InputLog, LogSource } from './input-log';

test('a held input is one stretch', () => {
  const log = new InputLog();
  for (let tick = 0; tick < 300; tick++) log.push(2);
  log.push(0);
  expect([...log.toBytes()]).toEqual([2, 0xac, 0x02, 0, 1]);
});

test('any inputs come back as they went in, read forwards or backwards', () => {
  const stretches = fc.array(fc.tuple(fc.integer({ min: 0, max: MAX_INPUT }), fc.integer({ min: 1, max: 200 })), {
    maxLength: 400,
    size: 'max',
  });
  fc.assert(
    fc.property(stretches, (pairs) => {
      const inputs = pairs.flatMap(([input, length]) => Array<number>(length).fill(input));
      const log = new InputLog();
      for (const input of inputs) log.push(input);
      const source = new LogSource(log.toBytes());
      const ticks = [...inputs.keys()];
      expect(source.ticks).toBe(inputs.length);
      expect(ticks.map((tick) => source.next(null, null, tick)).join()).toBe(inputs.join());
      expect(ticks.reverse().every((tick) => source.next(null, null, tick) === inputs[tick])).toBe(true);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['a cut number', [1, 0x80], 'invalid-inputs'],
  ['an input with no length', [1], 'invalid-inputs'],
  ['a stretch of no ticks', [1, 0], 'invalid-inputs'],
  ['an input out of range', [0x80, 0x80, 0x02, 1], 'invalid-inputs'],
  ['more than a day of play', [0, 0xff, 0xff, 0xff, 0x7f], 'run-too-long'],
])('refuses %s', (_name, bytes, code) => {
  expect(() => new LogSource(Uint8Array.from(bytes))).toThrow(code);
});
