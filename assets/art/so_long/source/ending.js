import { cutGem, drawGlint } from '../../source/gem.js';
import {
  BLUE,
  BOG,
  CYAN,
  FLAGSTONE,
  GOLD,
  GREEN,
  INK,
  LEAF,
  MAPLE,
  MEADOW,
  MOSS,
  NIGHT,
  PINK,
  PURPLE,
  RED,
  SAND,
  SLATE,
  SNOW,
  SPRUCE,
  mix,
  tone,
} from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { nightSky } from '../../source/sky.js';
import { Sprite, strip } from '../../source/sprite.js';
import { veiled } from './backdrop.js';
import { drawIdleHero, drawWalkingHero } from './hero.js';
import { drawGreatTree, drawKeep, drawPeak, drawPine, drawTree, drawZiggurat } from './scenery.js';

/** A window shows the middle 400 by 250 at least. ending.css places the hero and the gems by these measures. */
const [WIDTH, HEIGHT] = [640, 400];
const [FIRST_X, APART, ROAD_Y] = [168, 76, 214];
const HORIZON = ROAD_Y - 16;

function regions() {
  return [
    { ground: MEADOW, gem: PINK, landmark: drawGreatTree(LEAF), tree: drawTree(LEAF, 1) },
    { ground: SAND, gem: BLUE, landmark: drawZiggurat(), tree: drawTree(MAPLE, 2) },
    { ground: SNOW, gem: GOLD, landmark: drawPeak(52), tree: drawPine(SPRUCE, tone(SNOW, 4)) },
    { ground: BOG, gem: GREEN, landmark: drawGreatTree(MOSS), tree: drawTree(MOSS, 3) },
    { ground: FLAGSTONE, gem: RED, landmark: drawKeep(), tree: drawPine(MOSS, tone(MOSS, 4)) },
  ];
}

/** The five worlds side by side along one road, with no sky. It darkens toward the foot, where the text is. */
function drawLand() {
  const all = regions();
  const roll = dice(9);
  /** @param {number} x */
  const regionAt = (x) => cycle(all, Math.max(0, Math.min(all.length - 1, Math.round((x - FIRST_X) / APART))));
  const land = new Sprite(WIDTH, HEIGHT);
  for (let x = -20; x < WIDTH; x += roll(26, 48)) {
    const peak = veiled(drawPeak(roll(18, 34)), tone(PURPLE, 0), 0.8);
    land.draw(peak, x - 20, HORIZON + 3 - peak.height);
  }
  land.each((x, y) => {
    if (y < HORIZON) return;
    const { ground } = regionAt(x + Math.sin(y / 5) * 4 + ((x + y) % 2) * 3);
    const fromRoad = Math.abs(y - ROAD_Y);
    const colour =
      fromRoad < 5 ? tone(SAND, roll(0, 14) ? 3 : 1) : tone(ground, fromRoad === 5 || !roll(0, 30) ? 0 : 1);
    land.dot(
      x,
      y,
      mix(colour, NIGHT, Math.max(0, Math.min(6, Math.floor((y - ROAD_Y - 4) / 5 + ((x + y) % 2) / 2))) * 0.14),
    );
  });
  for (let x = -8; x < WIDTH; x += roll(9, 15)) {
    const { tree } = regionAt(x + 12);
    land.draw(veiled(tree, tone(SLATE, 0), 0.3), x, HORIZON + roll(2, 7) - tree.height);
  }
  for (const index of [2, 0, 3, 1, 4]) {
    const { landmark } = cycle(all, index);
    land.draw(landmark, FIRST_X + index * APART - landmark.width / 2, ROAD_Y - 6 - landmark.height);
  }
  for (let y = ROAD_Y + 60; y < HEIGHT + 20; y += 14)
    for (let x = -roll(0, 14); x < WIDTH; x += roll(16, 24))
      land.draw(veiled(regionAt(x + 12).tree, NIGHT, 0.86), x, y - 20 + roll(-4, 4));
  return land;
}

function drawDawn() {
  const bands = [NIGHT, tone(SLATE, 0), tone(PURPLE, 0), tone(PINK, 0), tone(RED, 3), tone(GOLD, 3)];
  return nightSky(bands, HORIZON, WIDTH, HEIGHT)
    .glow(358, 168, 52, tone(GOLD, 3), 0.12)
    .ellipse(358, 168, 17, 17, tone(GOLD, 4));
}

/** For the close of the hard maps: northern lights, and fireworks at the sides of the heading. */
function drawFestival() {
  const sky = drawNight();
  for (const x of range(WIDTH)) {
    const foot = Math.round(150 + Math.sin(x / 41) * 11 + Math.sin(x / 13) * 3);
    const colour = mix(tone(GREEN, 2), tone(PURPLE, 2), (1 + Math.sin(x / 67)) / 2);
    for (const band of range(6))
      sky.rect(x, foot - 8 - band * (7 + (x % 3)), 1, 8 + band * (7 + (x % 3)), colour, 0.07);
  }
  [
    [136, 104],
    [92, 140],
    [504, 100],
    [552, 134],
    [196, 58],
    [440, 52],
    [40, 84],
    [606, 74],
  ].forEach(([x = 0, y = 0], index) => {
    const ramp = cycle([GOLD, PINK, CYAN], index);
    sky.glow(x, y, 22, tone(ramp, 2), 0.04);
    for (const ray of range(14))
      for (const reach of [5, 8, 9, 12, 13, 14, 17])
        sky.dot(
          x + Math.cos(ray * 0.449) * reach,
          y + Math.sin(ray * 0.449) * reach + reach ** 2 / 90,
          tone(ramp, 1.5 + reach / 7),
        );
  });
  return sky;
}

function drawNight() {
  return nightSky([NIGHT, NIGHT, tone(SPRUCE, 0), tone(SPRUCE, 2)], HORIZON, WIDTH, HEIGHT);
}

/** Six frames of walking, then six of standing. @param {boolean} isCrowned */
function drawHeroes(isCrowned) {
  const crown = Sprite.fromGrid('4..43..2 43.43.22 43333322 3R33R3R1', GOLD, { R: tone(CYAN, 2) })
    .padded()
    .outlined(INK);
  const frames = [
    ...range(6).map((frame) => drawWalkingHero('right', frame)),
    ...range(6).map((frame) => drawIdleHero('down', frame)),
  ];
  return strip(
    frames.map((hero) => {
      const top = range(hero.height).find((y) => hero.alphaAt(16, y)) ?? 0;
      const frame = new Sprite(32, 36).draw(hero, 0, 4);
      return isCrowned ? frame.draw(crown, 11, top + 1) : frame;
    }),
  );
}

export function drawEnding() {
  const land = drawLand();
  const gems = regions().map(({ gem }) =>
    drawGlint(new Sprite(32).glow(16, 16, 16, tone(gem, 3), 0.12).draw(cutGem(gem), 8, 9), 21, 10, 3),
  );
  return {
    'ending-night.png': drawNight().draw(veiled(land, NIGHT, 0.55)),
    'ending-road.png': drawDawn().draw(land),
    'ending-hard.png': drawFestival().draw(veiled(land, tone(SPRUCE, 1), 0.2)),
    'ending-gems.png': strip(gems),
    'ending-hero.png': drawHeroes(false),
    'ending-hero-crowned.png': drawHeroes(true),
  };
}
