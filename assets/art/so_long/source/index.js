import { drawAtlas } from './atlas.js';
import { drawSoLongCard } from './card.js';
import { drawIntro } from './intro.js';
import { drawMedals } from './medals.js';

export function drawFiles() {
  const { sheet, positions } = drawAtlas();
  const lines = Object.entries(positions).map(([name, [x, y]]) => `  "${name}": [${x}, ${y}]`);
  return {
    'sheet.png': sheet,
    'sheet.json': `{\n${lines.join(',\n')}\n}\n`,
    'intro.png': drawIntro(),
    'medals.png': drawMedals(),
    'card.png': drawSoLongCard(),
  };
}
