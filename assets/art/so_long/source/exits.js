import { GOLD, INK, STONE, WOOD, tone } from '../../source/palette.js';
import { cycle } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';

/** @import { World } from './worlds.js' */

const ARCH = `
  ...........444443...........
  ........44143gg321433.......
  ......444313gGGo2133331.....
  .....4433312.oo.21333214....
  ....43133221122111222143....
  ...4433121........1214332...
  ..443332............133322..
  ..43332..............13221..
  .11122................11111.
  .44311................14432.
  43332..................43322
  43322..................43321
  32221..................32221
  11111..................11111
  44413..................41443
  43312..................31432
  32211..................21321
  11111..................11111
  44443..................44443
  43332..................43321
  32221..................32221
  11111..................11111
  41443..................44413
  31432..................43312
  31322..................32211
  44443..................44443
  32221..................32221`;

const IVY = `
  ....45..
  ..45443.
  .5443.3.
  .433....
  543.....
  43......
  .34.....
  .43.....
  .3......`;

/** @param {number} width @param {number} height */
function drawPlanks(width, height) {
  const leaf = new Sprite(width, height);
  leaf.each((x, y) => leaf.dot(x, y, tone(WOOD, cycle([3, 2, 2, 1], x) + ((x * 5 + y * 3) % 23 === 0 ? -1 : 0))));
  for (const y of [Math.round(height * 0.27), height - 5]) {
    leaf.rect(0, y, width, 1, tone(STONE, 2)).rect(0, y + 1, width, 1, tone(STONE, 0));
    for (let x = 1; x < width; x += 4) leaf.dot(x, y, tone(STONE, 4));
  }
  return leaf;
}

/**
 * Two wooden leaves, each slid `gap` pixels away from the middle of what lies behind them.
 * @param {Sprite} behind @param {number} gap
 */
function drawLeaves(behind, gap) {
  const half = behind.width / 2;
  const handleY = Math.floor(behind.height / 2);
  const left = drawPlanks(half, behind.height).rect(half - 1, 0, 1, behind.height, tone(WOOD, 0));
  const right = drawPlanks(half, behind.height);
  left.rect(half - 4, handleY, 2, 2, tone(GOLD, 2)).dot(half - 4, handleY, tone(GOLD, 4));
  right.rect(1, handleY, 2, 2, tone(GOLD, 2)).dot(1, handleY, tone(GOLD, 4));
  return behind.draw(left, -gap, 0).draw(right, half + gap, 0);
}

/** The leaves of a door, 18 by 23, with daylight behind them. @param {number} frame */
export function drawDoorway(frame) {
  const light = new Sprite(18, 23).rect(0, 0, 18, 23, tone(GOLD, 2));
  light.ellipse(9, 17, 8, 14, tone(GOLD, 3)).ellipse(9, 19, 5, 11, tone(GOLD, 4));
  return drawLeaves(light, cycle([0, 1, 3, 5, 7, 8], frame)).rect(0, 0, 18, 3, INK, 0.3);
}

/** The leaves of a hatch, 18 by 18, with lit stairs under them. @param {number} frame */
export function drawStairwell(frame) {
  const stairs = new Sprite(18);
  for (let step = 0; step < 5; step++) {
    stairs.rect(0, step * 4, 18, 4, tone(GOLD, step + 1)).rect(0, step * 4 + 3, 18, 1, tone(GOLD, Math.min(step, 3)));
  }
  return drawLeaves(stairs, cycle([0, 1, 3, 5, 7, 9], frame));
}

/** @param {World} world @param {number} frame 0 is shut, 5 is open. */
export function drawDoor(world, frame) {
  const door = new Sprite().rect(12, 4, 8, 3, tone(world.stone, 2)).draw(drawDoorway(frame), 7, 6);
  door.draw(
    Sprite.fromGrid(ARCH, world.stone, { g: tone(world.gem, 3), G: tone(world.gem, 2), o: tone(world.gem, 1) }),
    2,
    2,
  );
  door
    .draw(Sprite.fromGrid(IVY, world.foliage), 2, 4)
    .draw(Sprite.fromGrid('..4. .544 4433 3332', world.foliage), 26, 25);
  door.rect(7, 28, 18, 1, tone(world.stone, 3));
  return spillLight(new Sprite().rect(3, 14, 29, 17, INK, 0.25).draw(door.outlined()), frame);
}

/** Lights the ground before a door as it opens. @param {Sprite} tile @param {number} frame */
export function spillLight(tile, frame) {
  for (let row = 0; frame > 0 && row < 4; row++) {
    const spread = Math.round(frame * 1.6) + row;
    tile.rect(16 - spread, 28 + row, spread * 2, 1, tone(GOLD, 3), 0.9 - row * 0.15);
  }
  return tile;
}

/** Flush with the ground and without a dark outline, so that it reads as floor. @param {World} world @param {number} frame */
export function drawHatch(world, frame) {
  const tile = new Sprite().rect(3, 4, 26, 24, tone(world.ground, 0)).rect(4, 3, 24, 26, tone(world.ground, 0));
  tile.rect(4, 4, 24, 24, tone(world.stone, 3)).rect(4, 4, 24, 1, tone(world.stone, 4));
  tile.rect(4, 27, 24, 1, tone(world.stone, 2));
  for (const joint of [11, 20])
    tile.rect(joint, 4, 1, 24, tone(world.stone, 2)).rect(4, joint, 24, 1, tone(world.stone, 2));
  tile.draw(drawStairwell(frame), 7, 7);
  tile.rect(6, 6, 20, 1, tone(world.stone, 0)).rect(6, 7, 1, 19, tone(world.stone, 0));
  tile.rect(25, 7, 1, 19, tone(world.stone, 1)).rect(7, 25, 18, 1, tone(world.stone, 1));
  return tile.glow(16, 16, 16, tone(GOLD, 3), frame * 0.02);
}
