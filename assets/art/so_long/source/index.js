import { range } from '../../source/sequence.js';
import { strip } from '../../source/sprite.js';
import { drawAtlas } from './atlas.js';
import { drawBackdrops } from './backdrop.js';
import { drawSoLongCard } from './card.js';
import { drawDoors } from './doors.js';
import { drawEnding } from './ending.js';
import { drawIdleHero } from './hero.js';
import { drawIntro } from './intro.js';
import { drawMedals } from './medals.js';
import { drawRush } from './rush.js';
import { drawWorldMaps } from './world-maps.js';

export function drawFiles() {
  const { sheet, positions } = drawAtlas();
  const lines = Object.entries(positions).map(([name, [x, y]]) => `  "${name}": [${x}, ${y}]`);
  return {
    'sheet.png': sheet,
    'sheet.json': `{\n${lines.join(',\n')}\n}\n`,
    'intro.png': drawIntro(),
    'medals.png': drawMedals(),
    'card.png': drawSoLongCard(),
    'mode-rush.png': drawRush(),
    'doors.png': drawDoors(),
    'hero.png': strip(range(6).map((frame) => drawIdleHero('down', frame))),
    ...drawBackdrops(),
    ...drawWorldMaps(),
    ...drawEnding(),
  };
}
