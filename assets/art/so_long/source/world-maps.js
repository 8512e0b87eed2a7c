import {
  BLUE,
  BOG,
  CYAN,
  FLAGSTONE,
  GOLD,
  INK,
  LEAF,
  MAPLE,
  MEADOW,
  MOSS,
  NIGHT,
  POND,
  PURPLE,
  SAND,
  SANDSTONE,
  SLATE,
  SNOW,
  SPRUCE,
  STONE,
  WHITE,
  WOOD,
  mix,
  tone,
} from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';
import {
  drawColumn,
  drawGreatTree,
  drawKeep,
  drawPeak,
  drawPine,
  drawReedClump,
  drawRock,
  drawShrine,
  drawToadstool,
  drawTower,
  drawTree,
  drawZiggurat,
} from './scenery.js';

/** @import { Ramp } from '../../source/palette.js' */
/** @typedef {[x: number, y: number]} Point */
/**
 * @typedef {object} Land
 * @property {Ramp} ground
 * @property {Ramp} road
 * @property {Ramp} water
 * @property {Sprite[]} woods What grows thickly, away from the road.
 * @property {Sprite[]} litter What lies about beside it.
 * @property {Sprite} landmark
 * @property {number} bends Half-waves of the road. A negative number sets off downward.
 * @property {number} riverX
 * @property {number} [wetness] The share of the land that is pools, roughly.
 */

/** A window shows the middle 416 by 208 at least, so the stops keep within that. */
const [WIDTH, HEIGHT] = [576, 384];
const [FIRST_X, LAST_X, SWING] = [102, 474, 44];
const MIDDLE = HEIGHT / 2 - 17;
/** The trail of the hard maps leaves the road before its first stop, and runs below it to a shrine. */
const TRAIL = { forkX: 74, firstX: 142, lastX: 422, shrineX: 466, y: 268 };

/** @returns {Record<string, Land>} */
function lands() {
  const trees = (/** @type {Ramp} */ leaves) => range(4).map((seed) => drawTree(leaves, seed));
  const [snowyPine, darkPine] = [drawPine(SPRUCE, tone(SNOW, 4)), drawPine(MOSS, tone(MOSS, 4))];
  return {
    forest: {
      ground: MEADOW,
      road: SAND,
      water: BLUE,
      woods: [...trees(LEAF), drawPine(LEAF, tone(LEAF, 4))],
      litter: [drawToadstool(), drawRock(STONE)],
      landmark: drawGreatTree(LEAF),
      bends: 3,
      riverX: 220,
    },
    ruins: {
      ground: SAND,
      road: SANDSTONE,
      water: CYAN,
      woods: [...trees(MAPLE), drawColumn(22)],
      litter: [drawColumn(9), drawColumn(16), drawRock(SANDSTONE)],
      landmark: drawZiggurat(),
      bends: -3,
      riverX: 222,
    },
    frost: {
      ground: SNOW,
      road: SLATE,
      water: CYAN.slice(1),
      woods: [...range(9).map(() => snowyPine), drawPeak(26)],
      litter: [drawRock(SLATE), drawRock(CYAN)],
      landmark: drawPeak(48),
      bends: 4,
      riverX: 288,
    },
    marsh: {
      ground: BOG,
      road: WOOD,
      water: POND.slice(1),
      woods: [...trees(MOSS), drawReedClump(MOSS)],
      litter: [drawReedClump(MOSS), drawReedClump(LEAF), drawToadstool()],
      landmark: drawGreatTree(MOSS),
      bends: -2,
      riverX: 280,
      wetness: 0.3,
    },
    castle: {
      ground: FLAGSTONE.map((shade) => mix(shade, tone(SLATE, 1), 0.55)),
      road: FLAGSTONE,
      water: SPRUCE.slice(1),
      woods: [...range(14).map(() => darkPine), drawTower(STONE, 26)],
      litter: [drawRock(STONE)],
      landmark: drawKeep(),
      bends: 2,
      riverX: 290,
    },
  };
}

/** @param {Land} land @param {number} x */
function roadY({ bends }, x) {
  const along = (x - FIRST_X) / (LAST_X - FIRST_X);
  const swing = along < 0 || along > 1 ? 0.25 : 1;
  return MIDDLE - Math.sin(along * bends * Math.PI) * SWING * swing;
}

/** Points four pixels apart along the road. @param {Land} land @param {number} from @param {number} to */
function roadPoints(land, from, to) {
  /** @type {Point[]} */
  const points = [[from, roadY(land, from)]];
  for (let x = from; x <= to; x += 0.25) {
    const [lastX, lastY] = cycle(points, points.length - 1);
    if (Math.hypot(x - lastX, roadY(land, x) - lastY) >= 4) points.push([x, roadY(land, x)]);
  }
  return points.map(([x, y]) => /** @type {Point} */ ([Math.round(x), Math.round(y)]));
}

/** @param {number} x */
function trailY(x) {
  return Math.round(TRAIL.y + Math.sin(x / 21) * 3);
}

/** Points eight pixels apart, from the fork to the shrine. @param {Land} land @returns {Point[]} */
function trailPoints(land) {
  const { forkX, firstX, shrineX } = TRAIL;
  const [top, bendX] = [roadY(land, forkX) + 11, firstX - 16];
  /** @type {Point[]} */
  const points = [[forkX, top]];
  /** @param {number} x @param {number} y */
  const reach = (x, y) => {
    const [lastX, lastY] = cycle(points, points.length - 1);
    if (Math.hypot(x - lastX, y - lastY) >= 8) points.push([Math.round(x), Math.round(y)]);
  };
  for (let angle = 0; angle < Math.PI / 2; angle += 0.005)
    reach(bendX - Math.cos(angle) * (bendX - forkX), top + Math.sin(angle) * (trailY(bendX) - top));
  for (let x = bendX; x <= shrineX; x++) reach(x, trailY(x));
  return points;
}

/** Dusk falls over the trail, in dithered bands, so that it stands apart from the road. @param {Sprite} map */
function drawDusk(map) {
  map.each((x, y) => {
    const depth = (y - TRAIL.y + 40 + Math.sin(x / 19) * 3) / 7 + ((x + y) % 2) * 0.5;
    map.dot(x, y, mix(tone(PURPLE, 0), NIGHT, 0.45), Math.max(0, Math.min(4, Math.floor(depth))) * 0.15);
  });
}

/** Stepping stones, and the lights that shine through the dusk. @param {Sprite} map @param {Point[]} points */
function drawTrail(map, points) {
  const stone = new Sprite(8, 7).ball(4, 3.5, 3, 2.4, STONE.slice(1)).outlined();
  points.forEach(([x, y], index) => map.draw(stone, x - 4, y - 4 + (index % 2)));
  const shrine = drawShrine();
  const foot = trailY(TRAIL.shrineX) + 3;
  map.glow(TRAIL.shrineX, foot - 12, 30, tone(PURPLE, 3), 0.06);
  map.draw(shrine, TRAIL.shrineX - shrine.width / 2, foot - shrine.height);
}

/** Smooth, from -1 to 1. @param {number} x @param {number} y */
function hills(x, y) {
  return (Math.sin(x / 23 + Math.sin(y / 17) * 2) + Math.sin(y / 13 + Math.sin(x / 31) * 2)) / 2;
}

/** How far into water a pixel is. Below 0 it is land. @param {Land} land @param {number} x @param {number} y */
function depthAt({ riverX, wetness }, x, y) {
  const river = 10 - Math.abs(x - riverX - Math.sin(y / 29) * 14 - Math.sin(y / 7) * 1.5);
  return wetness ? Math.max(river, (hills(x + 40, y) - 1 + wetness * 2) * 24) : river;
}

/** @param {Land} land */
function drawTerrain(land) {
  const roll = dice(land.riverX);
  const map = new Sprite(WIDTH, HEIGHT);
  map.each((x, y) => {
    const depth = depthAt(land, x, y);
    if (depth > 0) map.dot(x, y, tone(land.water, depth < 1.2 ? 3 : depth < 5 ? 2 : 1));
    else map.dot(x, y, tone(land.ground, depth > -2 ? 0 : 2 + hills(x, y) * 0.9 + ((x + y) % 2) * 0.12));
  });
  for (let fleck = 0; fleck < 1500; fleck++) {
    const [x, y] = [roll(0, WIDTH), roll(0, HEIGHT)];
    const depth = depthAt(land, x, y);
    if (depth > 5) map.rect(x - 1, y, 3, 1, tone(land.water, 3));
    else if (depth < -3 && fleck % 9 === 0) map.dot(x, y, fleck % 2 ? WHITE : tone(GOLD, 3));
    else if (depth < -3) for (const dx of [-1, 0, 1]) map.dot(x + dx, y - Math.abs(dx), tone(land.ground, 0));
  }
  return map;
}

/** Planks carry it over water. @param {Sprite} map @param {Land} land @param {Point[]} points */
function drawRoad(map, land, points) {
  const roll = dice(2);
  const brush = new Sprite(14).ellipse(7, 7, 6.5, 6, WHITE);
  const shape = map.blank();
  for (const [x, y] of points) shape.draw(brush, x - 7, y - 7);
  const road = map.blank();
  road.each((x, y) => {
    if (!shape.alphaAt(x, y)) return;
    const planks = tone(WOOD, x % 4 === 0 ? 1 : 3);
    road.dot(x, y, depthAt(land, x, y) > -4 ? planks : tone(land.road, roll(0, 14) === 0 ? 2 : 3));
  });
  map.draw(road.silhouette(INK), 0, 2, 0.3).draw(road.outlined(mix(tone(land.road, 0), INK, 0.25)));
}

/** The landmark stands in the road's last dip, where it hides no stop. @param {Land} land @returns {Point} */
function landmarkSpot(land) {
  const xs = range(LAST_X - FIRST_X).map((step) => LAST_X - step);
  return [xs.find((x) => roadY(land, x) > MIDDLE + SWING - 0.1) ?? LAST_X, MIDDLE - 8];
}

/** @param {Land} land */
function drawWorldMap(land) {
  const map = drawTerrain(land);
  const road = roadPoints(land, -8, WIDTH + 8);
  const trail = trailPoints(land);
  drawRoad(map, land, road);
  const roll = dice(land.riverX + 1);
  const [markX, markY] = landmarkSpot(land);
  const things = [{ sprite: land.landmark, x: markX, y: markY }];
  for (let row = 0; row < HEIGHT + 30; row += 13) {
    for (let column = row % 2 ? 0 : 9; column < WIDTH + 10; column += 18) {
      const [x, y] = [column + roll(-4, 4), row + roll(-3, 3)];
      /** @param {Point[]} way */
      const distanceTo = (way) => Math.min(...way.map(([wayX, at]) => Math.hypot(wayX - x, at - y + 12)));
      const clearance = distanceTo(road);
      const isByLandmark = Math.abs(x - markX) < 50 && y > markY - 36 && y < markY + 34;
      if (depthAt(land, x, y) > -6 || isByLandmark || clearance < 26 || distanceTo(trail) < 23) continue;
      const isWooded = clearance > 46 + hills(y, x) * 12;
      if (isWooded ? roll(0, 9) > 0 : roll(0, 4) === 0)
        things.push({ sprite: cycle(isWooded ? land.woods : land.litter, roll(0, 999)), x, y });
    }
  }
  for (const { sprite, x, y } of things.sort((one, other) => one.y - other.y)) {
    const { width, height } = sprite;
    const left = x - Math.floor(width / 2);
    map.draw(new Sprite(width, 8).ellipse(width / 2, 4, width * 0.45, 3.5, INK, 0.25), left + 1, y - 5);
    map.draw(sprite, left, y - height);
  }
  drawDusk(map);
  drawTrail(map, trail);
  return map;
}

/** Each world's picture, and the stretches of its road and of the trail that the campaign's stops are spread along. */
export function drawWorldMaps() {
  const worlds = Object.entries(lands());
  const roads = worlds.map(([name, land]) => `  "${name}": "${roadPoints(land, FIRST_X, LAST_X).join(' ')}"`);
  const trailXs = range((TRAIL.lastX - TRAIL.firstX) / 4 + 1).map((step) => TRAIL.firstX + step * 4);
  roads.push(`  "trail": "${trailXs.map((x) => `${x},${trailY(x)}`).join(' ')}"`);
  return {
    ...Object.fromEntries(worlds.map(([name, land]) => [`world-${name}.png`, drawWorldMap(land)])),
    'roads.json': `{\n${roads.join(',\n')}\n}\n`,
  };
}
