import { GOLD, PINK } from '../../source/palette.js';
import { drawStar } from '../../source/sky.js';
import { drawBackdrop } from './backdrop.js';
import { drawBots } from './bots.js';
import { drawCard } from './card.js';
import { drawBot, drawRunner } from './figures.js';
import { drawModes } from './modes.js';

export function drawFiles() {
  return {
    'card.png': drawCard(),
    'backdrop.png': drawBackdrop(),
    'runner.png': drawRunner(PINK, 14),
    'bot.png': drawBot(GOLD).mirrored(),
    'star.png': drawStar(),
    ...drawBots(),
    ...drawModes(),
  };
}
