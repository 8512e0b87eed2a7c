import { HEADING_X, HEADING_Y, type Mouse, type MouseWatcher } from './mouse';
import { isMotion } from './protocol';
import { effectiveDistance } from './score';

const FRAMES_TO_CATCH_UP = 12;

/** In tiles from the arena's top left corner, and in eighths of a turn, which count on past a whole turn. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

/**
 * Slows a mouse down to a clock, so that it can be watched. A motion takes as many beats as it adds to the score, so of two
 * mice on one clock the one that looks faster is the better.
 */
export class Pacer implements MouseWatcher {
  /** The beats that the mouse may still spend. Below zero, those that its last motion has yet to take. */
  private credit = 0;
  private isStepping = false;
  private duration = 1;
  private from: Pose;
  private to: Pose;

  constructor(private readonly mouse: Mouse) {
    this.from = this.to = this.startPose();
  }

  get isMoving(): boolean {
    return this.credit < 0;
  }

  get pose(): Pose {
    const { from, to } = this;
    const left = Math.max(0, -this.credit / this.duration);
    const between = (part: keyof Pose): number => to[part] + (from[part] - to[part]) * left;
    return { x: between('x'), y: between('y'), heading: between('heading') };
  }

  /** A bot that fell behind may catch up on a few frames, and loses the rest. */
  advance(beats: number): void {
    this.credit = Math.min(this.credit, FRAMES_TO_CATCH_UP * beats) + beats;
    if (beats > 0) this.isStepping = false;
  }

  /** Finishes the motion that is under way, or else lets one more through. */
  step(): void {
    this.isStepping = !this.isMoving;
    this.credit = 0;
  }

  /** Between two motions a bot may look and draw, even in a pause. */
  admits(line: string): boolean {
    return this.credit > 0 || (this.credit === 0 && (this.isStepping || !isMotion(line)));
  }

  moved(_from: number, heading: number, tiles: number): void {
    const { x, y } = this.to;
    const to = { ...this.to, x: x + HEADING_X[heading]! * tiles, y: y + HEADING_Y[heading]! * tiles };
    this.begin(to, effectiveDistance(tiles / 2) || 1);
  }

  turned(eighths: number): void {
    this.begin({ ...this.to, heading: this.to.heading + eighths }, 1);
  }

  returned(): void {
    this.from = this.to = this.startPose();
  }

  private startPose(): Pose {
    const { start, width } = this.mouse.arena;
    return { x: start % width, y: Math.floor(start / width), heading: 0 };
  }

  private begin(to: Pose, duration: number): void {
    [this.from, this.to, this.duration] = [this.to, to, duration];
    this.credit = this.isStepping ? 0 : this.credit - duration;
    this.isStepping = false;
  }
}
