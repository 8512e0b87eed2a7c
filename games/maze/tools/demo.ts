import type { Demo } from '../../core/demo';
import { mazeRules, mazeSetup } from '../rules/rules';
import { DEFAULT_ALGORITHM } from '../rules/settings';
import type { MazeLevel, MazeState } from '../rules/state';
import { botSource } from './walk';

export function mazeDemo(key: string): Demo<MazeLevel, MazeState> {
  const setup = mazeSetup({ width: 21, height: 15, algorithm: DEFAULT_ALGORITHM, fog: false }, key, true);
  return { setup, title: '', bot: botSource('flood-fill', mazeRules.load(setup), key) };
}
