import { SPEED_LEVELS } from '../../../../games/blockout/shared/rules/steering';
import { GUIDES } from '../../../../games/blockout/shared/view/layout';
import { clamp } from '../../../../games/core/numbers';

export type MouseMode = 'classic' | 'follow';

export interface Paddle {
  readonly x: number;
}

/** How far past a guide line the pointer asks for the top speed. */
const FULL_PUSH = 0.25;
/** Nearer to the pointer than this, the paddle slows down, so that it stops without trembling. */
const BRAKING_DISTANCE = 0.014;

/** The paddle's speed for a pointer position. It is above zero anywhere past a guide line. */
export function classicSpeed(pointerX: number): number {
  const past = pointerX - clamp(pointerX, GUIDES[0], GUIDES[1]);
  return Math.sign(past) * clamp(Math.abs(past) / FULL_PUSH, 1 / SPEED_LEVELS, 1);
}

/** Turns keys, stick and mouse into one share of the paddle's top speed. The device used last steers. */
export class Steering {
  /** Across the field from 0 to 1, while the mouse is the one that steers. */
  pointerX: number | null = null;
  /** The directions held, the newest last. */
  private held: number[] = [];
  private stick = 0;
  private stickSteers = false;

  press(direction: number): void {
    this.release(direction);
    this.held.push(direction);
    this.pointerX = null;
    this.stickSteers = false;
  }

  release(direction: number): void {
    this.held = this.held.filter((other) => other !== direction);
  }

  /** A stick is read every frame, so only a change counts as using it. */
  tilt(stick: number): void {
    if (stick !== this.stick && stick !== 0) {
      this.pointerX = null;
      this.stickSteers = true;
    }
    this.stick = stick;
  }

  point(x: number): void {
    this.pointerX = x;
  }

  /** When the mouse takes over, the pointer starts where the paddle stays still, so jitter does not move it. */
  nudge(by: number, mode: MouseMode, paddle: Paddle): void {
    this.pointerX = clamp((this.pointerX ?? (mode === 'classic' ? 0.5 : paddle.x)) + by, 0, 1);
  }

  releaseAll(): void {
    this.held = [];
    this.stick = 0;
    this.pointerX = null;
  }

  speed(mode: MouseMode, paddle: Paddle): number {
    if (this.pointerX === null) return this.stickSteers ? this.stick : (this.held.at(-1) ?? 0);
    return mode === 'classic'
      ? classicSpeed(this.pointerX)
      : clamp((this.pointerX - paddle.x) / BRAKING_DISTANCE, -1, 1);
  }
}
