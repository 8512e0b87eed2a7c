import { colourOf } from '../../../games/blockout/classic/rules/bricks';
import * as classicField from '../../../games/blockout/classic/rules/field';
import * as classicWalls from '../../../games/blockout/classic/rules/walls';
import * as expeditionField from '../../../games/blockout/expedition/rules/field';
import * as expeditionWalls from '../../../games/blockout/expedition/rules/walls';
import { paintBevel } from '../../../games/blockout/shared/view/brick-painter';
import { brickColour } from '../../../games/blockout/expedition/view/brick-art';
import { ZONE_PALETTES } from '../../../games/blockout/expedition/view/colours';
import { AMBER, BRICK_COLOURS, css, mix, NIGHT, PEARL, type Rgb, shade } from '../../../games/blockout/shared/view/palette';
import type { Setup } from '../../../games/core/game';
import type { LevelPainter } from '../../play/mode/frontend';
import { modeOf } from './shared/launch';

interface FirstWall {
  readonly columns: number;
  readonly cells: readonly (Rgb | null)[];
  readonly behind: Rgb;
}

function firstWall(setup: Setup): FirstWall {
  if (modeOf(setup) === 'classic') {
    const cells = classicWalls.generateWall(setup.key, 0).map((brick) => brick && BRICK_COLOURS[colourOf(brick)]);
    return { columns: classicField.COLUMNS, cells, behind: mix(NIGHT, BRICK_COLOURS.purple, 0.16) };
  }
  const { clay, rock } = ZONE_PALETTES.quarry;
  const cells = expeditionWalls.generateWall(setup.key, 0).cells.map((brick) => brick && brickColour(brick.kind, clay));
  return { columns: expeditionField.COLUMNS, cells, behind: shade(rock, -0.5) };
}

export const paintLevel: LevelPainter = (context, { setup }) => {
  const { width, height } = context.canvas;
  const { columns, cells, behind } = firstWall(setup);
  const across = Math.floor((0.96 * width) / columns);
  const down = Math.floor((0.7 * height * columns) / cells.length);
  const [left, top] = [Math.round((width - across * columns) / 2), Math.round(0.06 * height)];
  context.fillStyle = css(behind);
  context.fillRect(0, 0, width, height);
  cells.forEach((colour, cell) => {
    context.setTransform(1, 0, 0, 1, left + across * (cell % columns), top + down * Math.floor(cell / columns));
    if (colour) paintBevel(context, colour, across, down);
  });
  const unit = Math.max(2, Math.round(height / 22));
  context.setTransform(1, 0, 0, 1, Math.round(width / 2) - 3 * unit, height - 2 * unit);
  paintBevel(context, AMBER, 6 * unit, unit);
  context.fillStyle = css(PEARL);
  context.fillRect(4 * unit, -2 * unit, unit, unit);
};
