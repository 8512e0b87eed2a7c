import type { Feature } from '../../rules/catalogue';
import { FEATURE_TICKS, FLARE, LURE_TICKS } from '../../rules/constants';
import { centreOf, type Point } from '../../rules/grid';
import { type DescentState, FRESH } from '../../rules/state';
import { blankCanvas, box, type Context, disc, glow, inPixels, noise, TILE } from './canvas';
import { lerp } from '../../../../core/numbers';
import type { Sprites } from './sprites';
import { shard } from './themes';

interface Look {
  /** The share of its active time that is left, or 0 at rest. */
  readonly left: number;
  readonly isFresh: boolean;
  /** Differs from tile to tile, so that they do not move in step. */
  readonly seconds: number;
}

const ORIGIN = { x: 0, y: 0 };
const FLIGHT_TICKS = 30;

export function paintFlames(context: Context, { x, y }: Point, height: number, seconds: number): void {
  for (const [colour, share, tongues] of [
    ['#e8401c', 1, 3],
    ['#ffa032', 0.72, 2],
    ['#fff2b0', 0.4, 1],
  ] as const) {
    for (let tongue = -tongues; tongue <= tongues; tongue++) {
      const tall = Math.round(
        height *
          share *
          (1 - Math.abs(tongue) / (tongues + 1.5)) *
          (0.8 + 0.25 * Math.sin(seconds * 13 + tongue * 2.3)),
      );
      box(context, colour, x + tongue * 2 - 1, y - tall, 2, tall);
    }
  }
}

function ring(context: Context, colour: string, radius: number): void {
  context.strokeStyle = colour;
  context.lineWidth = 1;
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.stroke();
}

/** Each paints around the context's origin. */
const PAINTERS: Readonly<Record<Feature, (context: Context, look: Look) => void>> = {
  brazier(context, { left, seconds }) {
    disc(context, '#1a1220', 0, 3, 9, 6);
    disc(context, '#8c7a66', 0, 2, 8, 5);
    disc(context, '#2a1a16', 0, 1, 6, 3);
    for (const x of [-4, -1, 2]) box(context, Math.sin(seconds * 3 + x) > 0 ? '#ff7a2a' : '#a8321c', x, x & 1, 2, 1);
    glow(context, '255 150 60', ORIGIN, left ? 40 + 36 * Math.min(1, 4 * left) : 16, left ? 0.55 : 0.3);
    if (left) paintFlames(context, { x: 0, y: 2 }, 8 + 14 * Math.min(1, 4 * left), seconds);
  },
  crystal(context, { left, seconds }) {
    disc(context, '#2b2149', 0, 7, 9, 3);
    shard(context, -7, 8, 8, '#8fe6ff', '#4d9be0');
    shard(context, 4, 8, 10, '#8fe6ff', '#4d9be0');
    shard(context, -4, 9, 13, '#d8fbff', '#6fc4f0');
    shard(context, 0, 9, 17, '#ffffff', '#8fe6ff');
    glow(context, '130 220 255', ORIGIN, 24 + 70 * left, 0.35 + 0.08 * Math.sin(seconds * 2) + 0.3 * left);
    if (left) ring(context, `rgb(200 245 255 / ${left})`, FLARE * TILE * Math.min(1, 3 * (1 - left)));
  },
  water(context, { seconds }) {
    for (let glint = 0; glint < 2; glint++) {
      const swell = Math.sin(seconds * 1.7 + glint * 2.5);
      box(context, `rgb(150 240 255 / ${0.3 + 0.25 * swell})`, glint * 9 - 9 + swell * 2, glint * 10 - 5, 6, 1);
    }
  },
  roots(context, { left, seconds }) {
    const reach = 4 + 10 * Math.min(1, 10 * left, 16 * (1 - left));
    for (const [colour, width] of [
      ['#1a1208', 5],
      ['#8a5c2e', 3],
      ['#c99a54', 1],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.beginPath();
      for (const [x, y] of [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ] as const) {
        context.moveTo(x * 12, y * 12);
        context.quadraticCurveTo(
          x * 12,
          y * (11 - reach),
          x * (11 - 1.3 * reach) + Math.sin(seconds * 2 + x + y),
          y * (9 - reach),
        );
      }
      context.stroke();
    }
    for (const x of [-9, 8]) for (const y of [-10, 8]) box(context, '#d4ff7a', x, y, 2, 2);
    glow(context, '170 255 110', ORIGIN, 20, 0.22);
  },
  vent(context, { left, isFresh, seconds }) {
    if (isFresh) glow(context, '255 150 50', ORIGIN, 36, 0.4 + 0.1 * Math.sin(seconds * 5));
    box(context, '#1a1220', -10, -8, 20, 18);
    box(context, '#8a7c86', -9, -7, 18, 15);
    box(context, isFresh ? '#ff7a2a' : '#3a1a18', -7, -5, 14, 11);
    for (const bar of [-5, -1, 3]) box(context, '#2a1518', bar, -5, 2, 11);
    if (isFresh) paintFlames(context, { x: 0, y: 1 }, 11, seconds);
    for (let spark = 0; spark < 4 && isFresh; spark++) {
      const age = (seconds * 0.8 + noise(spark)) % 1;
      box(context, `rgb(255 220 120 / ${1 - age})`, noise(spark, 5) * 12 - 6, -age * 22, 1, 2);
    }
    if (!left) return;
    paintFlames(context, { x: 0, y: 2 }, 44 * left, seconds);
    ring(context, `rgb(255 190 90 / ${left})`, 14 * TILE * (1 - left));
  },
};

/** Those that shine by themselves show before the lantern has found them. */
export function paintFeatures(
  context: Context,
  { floor, seen, timers }: DescentState,
  tiles: number[],
  seconds: number,
): void {
  const { feature, features } = floor;
  if (!feature) return;
  for (const tile of tiles) {
    if (!features[tile]) continue;
    const ticks = timers.find((timer) => timer.tile === tile)?.ticks ?? 0;
    if (!seen[tile] && (feature === 'roots' || feature === 'water')) continue;
    const left = feature === 'water' || (feature === 'roots' && floor.open[tile]) ? 0 : ticks / FEATURE_TICKS[feature];
    const { x, y } = inPixels(centreOf(floor, tile));
    context.translate(x, y);
    context.globalAlpha = seen[tile] || left ? 1 : 0.5;
    PAINTERS[feature](context, { left, isFresh: features[tile] === FRESH, seconds: seconds + 9 * noise(tile) });
    context.translate(-x, -y);
  }
  context.globalAlpha = 1;
}

export function paintLure(context: Context, sprites: Sprites, { floor, lure }: DescentState, seconds: number): void {
  if (!lure) return;
  const flown = Math.min(1, (LURE_TICKS - lure.ticks) / FLIGHT_TICKS);
  const [from, to] = [inPixels(centreOf(floor, lure.from)), inPixels(centreOf(floor, lure.tile))];
  context.save();
  context.translate(lerp(from.x, to.x, flown), lerp(from.y, to.y, flown) - 14 * Math.sin(Math.PI * flown));
  glow(context, '125 240 176', ORIGIN, 44, 0.5);
  for (const age of [(seconds * 2) % 1, (seconds * 2 + 0.5) % 1])
    ring(context, `rgb(125 240 176 / ${1 - age})`, 6 + age * 40);
  sprites.draw(context, 'lure', Math.sin(seconds * 25), 0);
  context.restore();
}

/** For Help. */
export function pictureOf(feature: Feature): OffscreenCanvas {
  const context = blankCanvas(48, 48);
  box(context, '#0b0d1a', 0, 0, 48, 48);
  context.translate(24, 26);
  if (feature === 'water') disc(context, '#2b7f9c', 0, 0, 18, 13);
  PAINTERS[feature](context, {
    left: feature === 'brazier' || feature === 'roots' ? 0.5 : 0,
    isFresh: true,
    seconds: 1,
  });
  return context.canvas;
}
