import { drawDoor, drawHatch } from './exits.js';
import { drawGem, drawSparkle } from '../../source/gem.js';
import { drawGrass, drawGround, drawShadow } from './ground.js';
import { FACINGS, drawIdleHero, drawWalkingHero } from './hero.js';
import { range } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';
import { WALL_MASKS, drawWall } from './walls.js';
import { WORLDS } from './worlds.js';

const COLUMNS = 24;
const ANIMATION = range(6);
/** Each frame's edge pixels are repeated this far, so that a GPU never samples a neighbouring frame. */
const BLEED = 1;

function drawFrames() {
  /** @type {Map<string, Sprite>} */
  const frames = new Map();
  /** @param {string} name @param {number[]} indexes @param {(index: number) => Sprite} draw */
  const add = (name, indexes, draw) => {
    for (const index of indexes) frames.set(`${name}/${index}`, draw(index));
  };
  for (const facing of FACINGS) add(`hero/${facing}`, ANIMATION, (frame) => drawWalkingHero(facing, frame));
  for (const facing of FACINGS) add(`hero-idle/${facing}`, ANIMATION, (frame) => drawIdleHero(facing, frame));
  add('sparkle', ANIMATION, drawSparkle);
  for (const world of WORLDS) {
    add(`${world.name}/ground`, range(8), (variant) => drawGround(world, variant));
    add(`${world.name}/grass`, ANIMATION, (frame) => drawGrass(world, frame));
    add(`${world.name}/shadow`, range(8).slice(1), (walls) => drawShadow(world, walls));
    add(`${world.name}/gem`, ANIMATION, (frame) => drawGem(world.gem, frame));
    add(`${world.name}/door`, ANIMATION, (frame) => drawDoor(world, frame));
    add(`${world.name}/hatch`, ANIMATION, (frame) => drawHatch(world, frame));
    for (const mask of WALL_MASKS)
      add(`${world.name}/wall/${mask}`, range(2), (variant) => drawWall(world, mask, variant));
  }
  return frames;
}

/** @param {Sprite} frame */
function withBleed(frame) {
  const cell = frame.blank().padded(BLEED);
  return cell.each((x, y) => {
    const [fromX = 0, fromY = 0] = [x, y].map((at) => Math.max(0, Math.min(TILE - 1, at - BLEED)));
    cell.dot(x, y, frame.colourAt(fromX, fromY), frame.alphaAt(fromX, fromY));
  });
}

/** Every So Long frame on one sheet, with the top left corner of each by name. */
export function drawAtlas() {
  const frames = [...drawFrames()];
  const pitch = TILE + BLEED * 2;
  const sheet = new Sprite(COLUMNS * pitch, Math.ceil(frames.length / COLUMNS) * pitch);
  /** @type {Record<string, [number, number]>} */
  const positions = {};
  frames.forEach(([name, frame], index) => {
    const [x, y] = [(index % COLUMNS) * pitch, Math.floor(index / COLUMNS) * pitch];
    sheet.draw(withBleed(frame), x, y);
    positions[name] = [x + BLEED, y + BLEED];
  });
  return { sheet, positions };
}
