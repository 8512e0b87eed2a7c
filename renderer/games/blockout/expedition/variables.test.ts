import { expect, test } from 'vitest';
import { blockoutChannels } from '../../../../electron/games/blockout/channels';
import { MOST, ROWS } from '../../../../games/blockout/expedition/rules/field';
import { expeditionRules } from '../../../../games/blockout/expedition/rules/rules';
import { listVariables } from './variables';
import { NEWEST } from '../../../../games/blockout/expedition/rules/revisions';

test('the fullest field makes a list that the log takes', () => {
  const level = { key: 'a', revision: NEWEST, rank: 10, paddleKind: 'standard' };
  const state = expeditionRules.start(level);
  for (const [list, most] of Object.entries(MOST)) state[list] = Array(most).fill(state.balls[0]);
  state.fuses = state.roots = Array(ROWS * NEWEST.field.columns).fill({ cell: 100, ticks: -10_000 });
  state.taken.push(...Array(1000).fill('greased-rails'));
  const lines = listVariables(level, state, 0, {}).map(([name, value]) => `${name} = ${value}`);
  expect(lines.filter((line) => line.startsWith('bolts.'))).toHaveLength(MOST.bolts);
  expect(blockoutChannels['blockout.variables'].request.safeParse({ lines }).error).toBeUndefined();
});
