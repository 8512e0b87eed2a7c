import { WALK_TICKS } from '../../../../games/maze/escape/rules/movement';
import { mazeRules } from '../../../../games/maze/escape/rules/rules';
import { type MazeLevel, type MazeState, TOGGLE_PATH } from '../../../../games/maze/escape/rules/state';
import type { DesignSettings } from '../../../../games/maze/escape/rules/design';
import type { BotName } from '../../../../games/maze/escape/bots/bots';
import { designSetup, levelOf } from '../../../../games/maze/escape/rules/setups';
import { botSource } from '../../../../games/maze/escape/bots/walk';
import type { Reveal } from '../../../../games/maze/escape/view/tile-styles';

/** A moment of play, to illustrate a menu or a page. */
export interface Sample {
  readonly level: MazeLevel;
  readonly state: MazeState;
  readonly reveal?: Reveal;
}

export function sampleLevel(settings: Partial<DesignSettings>, key = 'sample'): MazeLevel {
  return levelOf(
    designSetup({ width: 17, height: 11, algorithm: 'wilson', loops: 0, fog: false, ...settings }, key, true),
  );
}

/** Where a bot has got to after some steps. */
export function botWalk(level: MazeLevel, bot: BotName, steps: number): Sample {
  const state = mazeRules.start(level);
  const source = botSource(bot, level, 'sample');
  for (let tick = 0; tick < steps * WALK_TICKS && !state.escaped; tick++) {
    mazeRules.step(level, state, source.next(level, state, tick), []);
  }
  return { level, state };
}

/** Explores a level for some steps, backing out of its dead ends as a player would. */
export function sampleWalk(level: MazeLevel, steps: number, showPath = false): Sample {
  const sample = botWalk(level, 'dfs', steps);
  if (showPath) mazeRules.step(level, sample.state, TOGGLE_PATH, []);
  return sample;
}
