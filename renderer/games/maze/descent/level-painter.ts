import { descentRules } from '../../../../games/maze/descent/rules/rules';
import type { LevelPainter } from '../../../play/mode/frontend';
import { stillOf } from '../../../../games/maze/descent/view/sample-scene';

/** In the art's own pixels. */
const DESCENT_WIDTH = 144;

export const paintLevel: LevelPainter = (context, { setup }) => {
  const { width, height } = context.canvas;
  const state = descentRules.start(descentRules.load(setup));
  state.seen.fill(1);
  const still = stillOf(state, DESCENT_WIDTH, Math.round((DESCENT_WIDTH * height) / width), 1);
  context.imageSmoothingEnabled = width < DESCENT_WIDTH;
  context.drawImage(still, 0, 0, width, height);
};
