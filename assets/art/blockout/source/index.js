import { BLUE, RED } from '../../source/palette.js';
import { drawBackdrop } from './backdrop.js';
import { drawComet, drawCoping, drawMasonry, looseBrick } from './bricks.js';
import { drawCard } from './card.js';
import { drawClassic, drawExpedition, drawSiege } from './modes.js';

export function drawFiles() {
  return {
    'card.png': drawCard(),
    'backdrop.png': drawBackdrop(),
    'comet.png': drawComet(),
    'coping.png': drawCoping(),
    'masonry.png': drawMasonry(),
    'red-brick.png': looseBrick(RED),
    'blue-brick.png': looseBrick(BLUE),
    'mode-classic.png': drawClassic(),
    'mode-expedition.png': drawExpedition(),
    'mode-siege.png': drawSiege(),
  };
}
