import { COLUMNS } from '../../../../games/blockout/classic/rules/field';
import { classicRules } from '../../../../games/blockout/classic/rules/rules';
import { generateWall } from '../../../../games/blockout/classic/rules/walls';
import { colourOf } from '../../../../games/blockout/shared/rules/colours';
import { paintWall } from '../shared/wall-painter';
import { BRICK_COLOURS, mix, NIGHT } from '../../../../games/blockout/shared/view/palette';
import type { LevelPainter } from '../../../play/mode/frontend';

export const paintLevel: LevelPainter = (context, { setup }) => {
  const cells = generateWall(classicRules.load(setup), 0).map((brick) => brick && BRICK_COLOURS[colourOf(brick)]);
  paintWall(context, { columns: COLUMNS, cells, behind: mix(NIGHT, BRICK_COLOURS.purple, 0.16) });
};
