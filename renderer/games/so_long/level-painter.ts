import { drawPortrait } from '../../../games/so_long/view/portrait';
import { loadSheet } from '../../../games/so_long/view/sheet';
import type { LevelPainter } from '../frontend';
import { worldOf } from './map-title';

export const paintLevel: LevelPainter = async (context, { setup, title }) =>
  drawPortrait(context, await loadSheet(), { rows: setup.level!.split('\n'), world: worldOf(title) });
