// Redraws every picture in assets/art and assets/icons from the code in source/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { drawAtlas } from './source/atlas.js';
import { drawBlockoutCard } from './source/card-blockout.js';
import { drawMazeCard } from './source/card-maze.js';
import { drawSoLongCard } from './source/card-so-long.js';
import { ICON_SIZES, drawIcon } from './source/icon.js';
import { drawIntro } from './source/intro.js';
import { drawMedals } from './source/medals.js';

/** @import { Sprite } from './source/sprite.js' */

/** @param {string} path Relative to this file. @param {Sprite} sprite */
function writePng(path, { width, height, data }) {
  const png = new PNG({ width, height });
  data.copy(png.data);
  writeFileSync(new URL(path, import.meta.url), PNG.sync.write(png));
}

const { sheet, positions } = drawAtlas();
writePng('so_long.png', sheet);
// One frame a line, as Prettier would lay it out.
const lines = Object.entries(positions).map(([name, [x, y]]) => `  "${name}": [${x}, ${y}]`);
writeFileSync(new URL('so_long.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);

writePng('intro.png', drawIntro());
writePng('medals.png', drawMedals());
writePng('card-so_long.png', drawSoLongCard());
writePng('card-blockout.png', drawBlockoutCard());
writePng('card-maze.png', drawMazeCard());

mkdirSync(new URL('../icons', import.meta.url), { recursive: true });
for (const size of ICON_SIZES) writePng(`../icons/${size}x${size}.png`, drawIcon(size));
