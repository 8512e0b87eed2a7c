import { expect, test } from 'vitest';
import { importCycle, upwardImport } from './imports.js';
import { importIntoRules, strayGameMention } from './lint-rules.js';

test.each([
  ['renderer/play/new.tsx', "if (game === 'maze') {}", /knows maze only/],
  ['electron/new.ts', 'const soLongRules = 1;', /knows so_long only/],
  ['renderer/games/maze/new.ts', "import('../blockout/frontend')", /Only its own folders/],
  ['renderer/play/new.tsx', "import { GAMES } from '../../games';", /Only an entry point/],
])('%s may not hold %s', (file, text, message) => {
  expect(strayGameMention(file, text)).toMatch(message);
});

test('rules may import their game’s shared rules, and not a bot or another mode', () => {
  const importing = (path) => importIntoRules('games/blockout/classic/rules/new.ts', `import {} from '${path}';`);
  expect(importing('../../shared/rules/steering')).toBeUndefined();
  expect(importing('../bots/autopilot')).toMatch(/may change/);
  expect(importing('../../expedition/rules/rules')).toMatch(/may change/);
});

test('a circle is found through a lazy import', () => {
  expect(importCycle('games/core/game.ts', "import('./registry')")).toMatch(/circle/);
});

test.each([
  ['renderer/ui/controls/new.tsx', '../../play/launch', /higher floor/],
  ['games/core/new.ts', '../maze/game', /higher floor/],
  ['games/maze/shared/new.ts', '../descent/rules/state', /circle/],
  ['games/maze/descent/rules/new.ts', '../mode', /circle/],
])('%s may not import %s, even for a type', (file, path, message) => {
  expect(upwardImport(file, `import type {} from '${path}';`)).toMatch(message);
});

test('a folder may import one below it', () => {
  expect(upwardImport('games/maze/descent/view/new.ts', "import {} from '../rules/state';")).toBeUndefined();
});
