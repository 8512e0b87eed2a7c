import type { Demo } from '../../core/demo';
import { blockoutSetup } from '../rules/rules';
import type { BlockoutLevel, BlockoutState } from '../rules/state';
import { Autopilot, SKILLS } from './autopilot';

export function blockoutDemo(key: string): Demo<BlockoutLevel, BlockoutState> {
  return { setup: blockoutSetup(key, true), title: '', bot: new Autopilot(SKILLS.strong, key) };
}
