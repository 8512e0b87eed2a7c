import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { joystickAppears } from './joysticks';

let devices: string;
const plugIn = (name: string) => writeFileSync(join(devices, name), '');
const stateOf = (promise: Promise<void>) => Promise.race([promise, Promise.resolve('waiting')]);

beforeEach(() => void (devices = mkdtempSync(join(tmpdir(), 'trio-devices-'))));
afterEach(() => rmSync(devices, { recursive: true }));

test('a joystick that is already there is found at once', async () => {
  plugIn('js1');
  expect(await stateOf(joystickAppears(devices))).toBeUndefined();
});

test('other devices are passed over, until a joystick is plugged in', async () => {
  plugIn('mouse0');
  const appearing = joystickAppears(devices);
  expect(await stateOf(appearing)).toBe('waiting');
  plugIn('js0');
  await expect(appearing).resolves.toBeUndefined();
});

test('a system with no input devices has no joystick', async () => {
  expect(await stateOf(joystickAppears(join(devices, 'missing')))).toBe('waiting');
});
