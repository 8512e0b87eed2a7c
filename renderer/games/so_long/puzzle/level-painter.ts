import { drawMapPicture } from '../../../../games/so_long/puzzle/view/map-picture';
import { loadSheet } from '../../../../games/so_long/shared/view/sheet';
import type { LevelPainter } from '../../../play/mode/frontend';
import { worldOf } from '../shared/map-title';
import { skinFor } from '../skins/bitmaps';

export const paintLevel: LevelPainter = async (context, { setup, title }) =>
  drawMapPicture(context, await loadSheet(), {
    rows: setup.level!.split('\n'),
    world: worldOf(title),
    skin: await skinFor({ setup, title }),
  });
