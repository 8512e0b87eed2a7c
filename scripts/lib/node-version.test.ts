import { expect, test } from 'vitest';
import { requireSupportedNode } from './node-version.js';

test.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('Node %s is refused by name', (version) => {
  expect(() => requireSupportedNode(version)).toThrow(`this is ${version}`);
});

test.each(['20.19.0', '22.12.0', '23.0.0', '24.1.0'])('Node %s is let in', (version) => {
  expect(() => requireSupportedNode(version)).not.toThrow();
});
