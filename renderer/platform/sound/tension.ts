import { TICKS_PER_SECOND } from '../../../games/core/game';

/** The tension range over which each layer fades in. Layers with an empty range always play. */
const ENTRIES = {
  melody: null,
  bass: null,
  harmony: null,
  drums: [0, 0.35],
  drive: [0.4, 0.65],
  alarm: [0.7, 0.9],
} as const;
export type Layer = keyof typeof ENTRIES;

/**
 * Seconds for the tension to rise from 0 to 1, and to fall back. It falls slowly, so that the music does not stutter.
 */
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

/** Moves the audible tension towards its target, given the seconds that have passed. */
export function follow(heard: number, tension: number, seconds: number): number {
  return Math.min(heard + seconds / RISE_SECONDS, Math.max(heard - seconds / FALL_SECONDS, tension));
}

/** The tension of a timed match. */
export function clockTension(ticksLeft: number): number {
  return ramp(ticksLeft / TICKS_PER_SECOND, 30, 8);
}

/** The straight-line distance between tiles that are numbered row by row. */
export function tilesApart(one: number, other: number, width: number): number {
  return Math.hypot((one % width) - (other % width), Math.floor(one / width) - Math.floor(other / width));
}
