import type { Rules, Setup } from './game';
import { TAKE_OVER } from './input';
import { LogSource } from './input-log';
import { Playthrough } from './playthrough';

/** The log up to `tick`, then one tick that marks it as taken over, so that no part of it can ever be ranked. */
export function takeOverLog(rules: Rules, setup: Setup, inputs: Uint8Array, tick: number): Uint8Array {
  const playthrough = new Playthrough(rules, setup, new LogSource(inputs));
  playthrough.skipTo(tick);
  playthrough.flagNextInput(TAKE_OVER);
  playthrough.step();
  return playthrough.log.toBytes();
}
