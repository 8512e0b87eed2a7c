import { TICKS_PER_SECOND } from '../../../games/core/game';

/** The tensions between which each layer comes in. Those of no range always play. */
const ENTRIES = {
  melody: null,
  bass: null,
  harmony: null,
  drums: [0, 0.35],
  drive: [0.4, 0.65],
  alarm: [0.7, 0.9],
} as const;
export type Layer = keyof typeof ENTRIES;

/** From calm to the utmost and back. It falls slowly, so that a danger that comes and goes makes no stutter. */
const RISE_SECONDS = 1.5;
const FALL_SECONDS = 7;

/** 0 at `from` and before it, 1 at `to` and past it. Either may be the greater; if they are equal it is a step. */
export function ramp(value: number, from: number, to: number): number {
  if (from === to) return value < to ? 0 : 1;
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

export function layerVolume(layer: Layer, tension: number): number {
  const entry = ENTRIES[layer];
  return entry ? ramp(tension, entry[0], entry[1]) : 1;
}

/** The tension that is heard, some seconds on. */
export function follow(heard: number, tension: number, seconds: number): number {
  return Math.min(heard + seconds / RISE_SECONDS, Math.max(heard - seconds / FALL_SECONDS, tension));
}

/** Of a match against the clock. */
export function clockTension(ticksLeft: number): number {
  return ramp(ticksLeft / TICKS_PER_SECOND, 30, 8);
}

/** As the crow flies, between tiles that are numbered row by row. */
export function tilesApart(one: number, other: number, width: number): number {
  return Math.hypot((one % width) - (other % width), Math.floor(one / width) - Math.floor(other / width));
}
