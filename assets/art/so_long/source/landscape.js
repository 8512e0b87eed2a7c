import { drawDoor, drawHatch } from './exits.js';
import { drawGem } from '../../source/gem.js';
import { drawGrass, drawGround, drawShadow } from './ground.js';
import { drawWalkingHero } from './hero.js';
import { dice } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';
import { drawWall, wallMask } from './walls.js';

/** @import { World } from './worlds.js' */

/**
 * A still of a map in the `.ber` alphabet, plus `g` for grass and `H` for a hatch.
 * @param {World} world @param {string[]} rows
 */
export function drawLandscape(world, rows) {
  const cells = new Sprite(rows[0]?.length, rows.length);
  const scene = cells.enlarged(TILE);
  const roll = dice(3);
  cells.each((x, y) => {
    /** @param {number} dx @param {number} dy */
    const isWall = (dx, dy) => (rows[y + dy]?.[x + dx] ?? '1') === '1';
    const cell = rows[y]?.[x];
    const tile = drawGround(world, roll(0, 7));
    if (cell === '1') tile.draw(drawWall(world, wallMask(isWall), roll(0, 1)));
    else tile.draw(drawShadow(world, Number(isWall(0, -1)) + Number(isWall(-1, 0)) * 2 + Number(isWall(-1, -1)) * 4));
    if (cell === 'g') tile.draw(drawGrass(world, 1));
    if (cell === 'C') tile.draw(drawGem(world.gem, roll(0, 1) * 4));
    if (cell === 'E') tile.draw(drawDoor(world, 5));
    if (cell === 'H') tile.draw(drawHatch(world, 0));
    if (cell === 'P') tile.draw(drawWalkingHero('down', 1));
    scene.draw(tile, x * TILE, y * TILE);
  });
  return scene;
}
