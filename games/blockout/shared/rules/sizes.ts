// Lengths are in fields: the field is 1 by 1, with y growing downwards.

/** Half the side of the square that the ball collides as. */
export const BALL_RADIUS = 0.012;
export const PADDLE_HEIGHT = 0.022;
export const PADDLE_TOP = 0.925;

/** Whatever moves keeps its place of a tick ago, for drawing between ticks. */
export interface Body {
  x: number;
  y: number;
  previousX: number;
  previousY: number;
}
