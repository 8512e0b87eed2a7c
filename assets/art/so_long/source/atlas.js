import { CASTLE } from './castle.js';
import { drawCrab, drawGuard, drawSlime, drawWraith } from './enemies.js';
import { MARSH } from './marsh.js';
import {
  drawBox,
  drawFilling,
  drawGate,
  drawIce,
  drawIceShine,
  drawKey,
  drawOpeningGate,
  drawPortal,
  drawTrap,
} from './pieces.js';
import {
  drawDizziness,
  drawDust,
  drawImpact,
  drawPortalHint,
  drawThreat,
  drawWaitHint,
  drawWaiting,
  drawWarp,
} from './signs.js';
import { drawDoor, drawHatch } from './exits.js';
import { drawGem, drawSparkle } from '../../source/gem.js';
import { drawGrass, drawGround, drawShadow } from './ground.js';
import { FACINGS, drawCaughtHero, drawIdleHero, drawWalkingHero } from './hero.js';
import { range } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';
import { WALL_MASKS, drawWall } from './walls.js';
import { WORLDS } from './worlds.js';

/** @import { Look, World } from './worlds.js' */

const COLUMNS = 24;
const ANIMATION = range(6);
/** Each frame's edge pixels are repeated this far, so that a GPU never samples a neighbouring frame. */
const BLEED = 1;

const ANIMATIONS = {
  'hero-caught': drawCaughtHero,
  sparkle: drawSparkle,
  trap: drawTrap,
  'ice-shine': drawIceShine,
  key: drawKey,
  gate: drawGate,
  'gate-opening': drawOpeningGate,
  box: drawBox,
  filling: drawFilling,
  portal: drawPortal,
  waiting: drawWaiting,
  dizziness: drawDizziness,
  impact: drawImpact,
  dust: drawDust,
  warp: drawWarp,
};

/** @param {World} world @returns {Look} */
function hedgeLook(world) {
  return {
    name: world.name,
    ground: (variant) => drawGround(world, variant),
    grass: (frame) => drawGrass(world, frame),
    shadow: (walls) => drawShadow(world, walls),
    gem: (frame) => drawGem(world.gem, frame),
    door: (frame) => drawDoor(world, frame),
    hatch: (frame) => drawHatch(world, frame),
    wall: (mask, variant) => drawWall(world, mask, variant % 2),
  };
}

function drawFrames() {
  /** @type {Map<string, Sprite>} */
  const frames = new Map();
  /** @param {string} name @param {number[]} indexes @param {(index: number) => Sprite} draw */
  const add = (name, indexes, draw) => {
    for (const index of indexes) frames.set(`${name}/${index}`, draw(index));
  };
  for (const facing of FACINGS) add(`hero/${facing}`, ANIMATION, (frame) => drawWalkingHero(facing, frame));
  for (const facing of FACINGS) add(`hero-idle/${facing}`, ANIMATION, (frame) => drawIdleHero(facing, frame));
  for (const facing of FACINGS) {
    const sideways = facing === 'left' || facing === 'right';
    add(`patrol-${sideways ? 'h' : 'v'}/${facing}`, ANIMATION, (frame) =>
      (sideways ? drawCrab : drawGuard)(facing, frame),
    );
    add(`wanderer/${facing}`, ANIMATION, (frame) => drawSlime(facing, frame));
    add(`chaser/${facing}`, ANIMATION, (frame) => drawWraith(facing, frame));
    frames.set(`threat/${facing}`, drawThreat(facing));
  }
  for (const [name, draw] of Object.entries(ANIMATIONS)) add(name, ANIMATION, draw);
  frames.set('hint/wait', drawWaitHint()).set('hint/portal', drawPortalHint());
  add('ice', [0], drawIce);
  for (const look of [...WORLDS.map(hedgeLook), MARSH, CASTLE]) {
    add(`${look.name}/ground`, range(8), look.ground);
    add(`${look.name}/shadow`, range(8).slice(1), look.shadow);
    for (const part of /** @type {const} */ (['grass', 'gem', 'door', 'hatch']))
      add(`${look.name}/${part}`, ANIMATION, look[part]);
    for (const mask of WALL_MASKS) add(`${look.name}/wall/${mask}`, range(4), (variant) => look.wall(mask, variant));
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

/** Every So Long frame on one sheet, with the top left corner of each by name. Equal frames share a place. */
export function drawAtlas() {
  /** @type {Map<string, { frame: Sprite, names: string[] }>} */
  const distinct = new Map();
  for (const [name, frame] of drawFrames()) {
    const pixels = frame.data.toString('latin1');
    distinct.set(pixels, { frame, names: [...(distinct.get(pixels)?.names ?? []), name] });
  }
  const places = [...distinct.values()];
  const pitch = TILE + BLEED * 2;
  const sheet = new Sprite(COLUMNS * pitch, Math.ceil(places.length / COLUMNS) * pitch);
  /** @type {Record<string, [number, number]>} */
  const positions = {};
  places.forEach(({ frame, names }, index) => {
    const [x, y] = [(index % COLUMNS) * pitch, Math.floor(index / COLUMNS) * pitch];
    sheet.draw(withBleed(frame), x, y);
    for (const name of names) positions[name] = [x + BLEED, y + BLEED];
  });
  return { sheet, positions };
}
