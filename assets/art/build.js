// Redraws every picture: the icons, and whatever each game's `source/index.js` gives for its folder.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { ICON_SIZES, drawIcon } from './source/icon.js';

/** @import { Sprite } from './source/sprite.js' */

/** @param {string} path Relative to this file. @param {Sprite | string} content */
function write(path, content) {
  const file = new URL(path, import.meta.url);
  if (typeof content === 'string') return writeFileSync(file, content);
  const png = new PNG({ width: content.width, height: content.height });
  content.data.copy(png.data);
  return writeFileSync(file, PNG.sync.write(png));
}

for (const folder of readdirSync(new URL('.', import.meta.url))) {
  const source = new URL(`${folder}/source/index.js`, import.meta.url);
  if (!existsSync(source)) continue;
  /** @type {{ drawFiles(): Record<string, Sprite | string> }} */
  const game = await import(source.href);
  for (const [name, content] of Object.entries(game.drawFiles())) write(`${folder}/${name}`, content);
}

mkdirSync(new URL('../icons', import.meta.url), { recursive: true });
for (const size of ICON_SIZES) write(`../icons/${size}x${size}.png`, drawIcon(size));
