import { expect, test } from 'vitest';
import { importCycle, strayGameMention, thawedImport } from './lint-rules.js';

test.each([
  ['renderer/screens/new.tsx', "if (game === 'maze') {}", /knows maze only/],
  ['electron/new.ts', 'const soLongRules = 1;', /knows so_long only/],
  ['renderer/games/maze/new.ts', "import('../blockout/module')", /Only its own folders/],
  ['renderer/screens/new.tsx', "import { GAMES } from '../../games';", /Only an entry point/],
])('%s may not hold %s', (file, text, message) => {
  expect(strayGameMention(file, text)).toMatch(message);
});

test('a rule set may lean on an earlier one, and not on a later one or the map reader', () => {
  expect(thawedImport('games/liftoff/rules/v2/new.ts', "import {} from '../v1/rules';")).toBeUndefined();
  expect(thawedImport('games/liftoff/rules/v1/new.ts', "import {} from '../v2/rules';")).toMatch(/may change/);
  expect(thawedImport('games/so_long/rules/v1/new.ts', "import {} from '../../tools/ber/faults';")).toMatch(
    /may change/,
  );
});

test('a circle is found through a lazy import', () => {
  expect(importCycle('renderer/navigation/launch.ts', "import('../screens/game-card')")).toMatch(/circle/);
});
