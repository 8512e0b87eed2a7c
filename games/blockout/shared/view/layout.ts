import { lerp } from '../../../core/numbers';
import type { Body } from '../rules/sizes';

/** In fields. */
const MARGIN = 0.012;

/** In fields: how wide a field is, and the room above it. It is always 1 high, with its middle at x = 0.5. */
export interface FieldShape {
  readonly span: number;
  readonly headroom: number;
}

/** The horizon and the scoreboard lie above it. */
export const SQUARE: FieldShape = { span: 1, headroom: 0.115 };

/** A field that takes all of the stage's height. */
export function tallShape(span: number): FieldShape {
  return { span, headroom: MARGIN };
}

/** The point that the block runs away to. It is above the field, so that the block shows its top. */
export const VANISHING_X = 0.5;
export const VANISHING_Y = -0.075;
/** A wall's thickness, as a share of the eye's distance from the field. */
const WALL_DEPTH = 0.1;
const QUEUE_GAP = 1.2;

/** The pointer stands still between these, in Classic mode. */
export const GUIDES = [0.4, 0.6] as const;

/** Where the field lies in a stage, in the stage's own pixels. `left` is at x = 0, so a wide field begins before it. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  readonly side: number;
  /** The field's width, in sides. */
  readonly span: number;
}

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Its spot is its centre. */
export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

/** Where something is between two ticks. */
export function placeOf({ previousX, previousY, x, y }: Body, fraction: number): Spot {
  return { x: lerp(previousX, x, fraction), y: lerp(previousY, y, fraction) };
}

/** The depth of the wall at a place in the queue. A gap sets those that wait apart from the active one. */
export function setBack(place: number): number {
  return place + QUEUE_GAP * Math.min(1, place);
}

/** How many places the block still has to slide, by the share of the time left: it starts softly, rushes, and settles. */
export function slideLeft(rest: number): number {
  return Math.max(0, rest) ** 3 * (4 - 3 * rest);
}

export function layOut(width: number, height: number, { span, headroom } = SQUARE): Layout {
  const side = Math.max(1, Math.floor(Math.min(width / (span + 2 * MARGIN), height / (1 + headroom + MARGIN))));
  const top = Math.round((height - side + side * (headroom - MARGIN)) / 2);
  return { width, height, left: Math.round((width - side) / 2), top, side, span };
}

/** How large things look that are `depth` walls behind the field. */
export function scaleAt(depth: number): number {
  return 1 / (1 + depth * WALL_DEPTH);
}

export function projectX(x: number, scale: number): number {
  return VANISHING_X + (x - VANISHING_X) * scale;
}

export function projectY(y: number, scale: number): number {
  return VANISHING_Y + (y - VANISHING_Y) * scale;
}
