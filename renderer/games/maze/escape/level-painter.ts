import { Sketch } from '../../../../games/maze/escape/view/sketch';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { clamp } from '../../../../games/core/numbers';
import type { LevelPainter } from '../../../play/mode/frontend';

export const paintLevel: LevelPainter = (context, { setup }) => {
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
};
