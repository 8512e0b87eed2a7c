import type { Container } from 'pixi.js';
import type { Runner } from '../core/playthrough';

/** Sizes are in device pixels, so that a view can keep its art on whole pixels at any display scale. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Device pixels to one CSS pixel. */
  readonly pixelRatio: number;
}

export interface Frame {
  /** Real time that the scene has been running. It stands still in a pause. */
  readonly timeMs: number;
  /** Real time since the last frame; 0 when a still scene is drawn again. */
  readonly elapsedMs: number;
  /** How far the present lies between the last tick and the next, from 0 up to 1. */
  readonly fraction: number;
}

/** The parameters of a ZzFX sound. */
export type Sound = readonly number[];

/** A player's colour, as `#rrggbb`, and their emblem: rows of pixels, where `#` is that colour, `o` its light and `x` its shade. */
export interface SeatLook {
  readonly colour: string;
  readonly emblem: readonly string[];
}

/** What the host lends to a view. */
export interface ViewServices {
  /** `pitch` multiplies the frequency. Does nothing in a silent scene. */
  play(sound: Sound, pitch?: number): void;
  /** When true: no shake, no flash, no moving background. */
  reducedMotion(): boolean;
  /** In Versus: the look of each player in this view. A side of a race has one. */
  readonly looks?: readonly SeatLook[];
}

/**
 * Draws runners into a rectangle whose top left corner is its container's origin; the host clips it.
 * The picture follows from the state alone, which may jump in either direction between frames. Events only add effects.
 */
export interface View<Level = unknown, State = unknown, Event = unknown> {
  readonly container: Container;
  /** Set by a view that paints over all of its rectangle, which then need not be cleared. */
  readonly isOpaque?: boolean;
  /** Called before the first frame too, and after a GPU reset: nothing painted before `canvasResets()` rose may be kept. */
  resize(viewport: Viewport): void;
  /** The first runner is the one to follow. The others are ghosts or rivals, and make no sound. */
  draw(runners: readonly Runner<Level, State, Event>[], frame: Frame): void;
  destroy(): void;
}

export const PIXEL_FONT = '"Arcade Pixel"';
