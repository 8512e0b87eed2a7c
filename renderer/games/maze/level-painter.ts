import type { Setup } from '../../../games/core/game';
import { clamp } from '../../../games/core/numbers';
import { arrival } from '../../../games/maze/descent/rules/rules';
import { levelOf } from '../../../games/maze/escape/rules/setups';
import { stillOf } from '../../../games/maze/descent/view/sample-scene';
import { Sketch } from '../../../games/maze/escape/view/sketch';
import type { LevelPainter } from '../../play/mode/frontend';
import { isDescent } from './descent/launch';

/** In the art's own pixels. */
const DESCENT_WIDTH = 144;

function paintDescent(context: CanvasRenderingContext2D, { key }: Setup): void {
  const { width, height } = context.canvas;
  const state = arrival({ key }, 1);
  state.seen.fill(1);
  const still = stillOf(state, DESCENT_WIDTH, Math.round((DESCENT_WIDTH * height) / width), 1);
  context.imageSmoothingEnabled = width < DESCENT_WIDTH;
  context.drawImage(still, 0, 0, width, height);
}

function paintMaze(context: CanvasRenderingContext2D, setup: Setup): void {
  const { width, height } = context.canvas;
  const level = levelOf(setup);
  const tile = Math.min(width / level.width, height / level.height);
  const walls = document.createElement('canvas');
  const sketch = new Sketch(walls, level, clamp(Math.ceil(tile), 4, 32));
  sketch.showWalls();
  sketch.addRunnerAndExit(level.start);
  const [across, down] = [tile * level.width, tile * level.height];
  context.imageSmoothingQuality = 'high';
  context.drawImage(walls, (width - across) / 2, (height - down) / 2, across, down);
  sketch.destroy();
}

export const paintLevel: LevelPainter = (context, { setup }) =>
  (isDescent(setup) ? paintDescent : paintMaze)(context, setup);
