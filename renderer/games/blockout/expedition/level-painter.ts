import { expeditionRules } from '../../../../games/blockout/expedition/rules/rules';
import { generateWall } from '../../../../games/blockout/expedition/rules/walls';
import { paintWall } from '../shared/wall-painter';
import { ZONE_PALETTES } from '../../../../games/blockout/expedition/view/colours';
import type { LevelPainter } from '../../../play/mode/frontend';
import { brickColour } from '../../../../games/blockout/expedition/view/brick-art';
import { shade } from '../../../../games/blockout/shared/view/palette';

export const paintLevel: LevelPainter = (context, { setup }) => {
  const { clay, rock } = ZONE_PALETTES.quarry;
  const level = expeditionRules.load(setup);
  const cells = generateWall(level, 0).cells.map((brick) => brick && brickColour(brick.kind, clay));
  paintWall(context, { columns: level.revision.field.columns, cells, behind: shade(rock, -0.5) });
};
