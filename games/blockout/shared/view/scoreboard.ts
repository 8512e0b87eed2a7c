import { Container } from 'pixi.js';
import type { Frame } from '../../../drawing/view';
import { HEART } from './brick-painter';
import { Label } from './label';
import { AMBER, BRICK_COLOURS, mix, PEARL } from './palette';
import type { Sprites } from './sprites';
import { paintShapes } from './shapes';
import { addSprites } from './sprite-layer';

const SKY_Y = -0.058;
const COMBO_Y = 0.72;
const LEAST_COMBO = 2;
const HOTTEST_COMBO = 40;
const POP_MS = 140;

export interface Tally {
  readonly points: number;
  readonly lives: number;
  readonly combo: number;
}

/** Spaces between thousands read well in every language. */
function grouped(points: number): string {
  return String(points).replace(/\B(?=(\d{3})+$)/g, ' ');
}

/** The score and the lives stand on the field's top edge, and the combo lies behind the ball's way down. */
export class Scoreboard {
  readonly container = new Container();
  private readonly points: Label;
  private readonly lives: Label;
  private readonly combo: Label;
  private readonly comboName: Label;
  private shown: Tally | null = null;
  private popMs = 0;

  constructor(side: number, pieces: Sprites, comboName: string) {
    const labels = [
      (this.points = new Label(side, 0.42, 0.11, 'left')),
      (this.lives = new Label(side, 0.1, 0.11)),
      (this.combo = new Label(side, 0.34, 0.14)),
      (this.comboName = new Label(side, 0.24, 0.05)),
    ];
    this.container.addChild(...labels.map(({ sprite }) => sprite));
    this.points.moveTo(0, SKY_Y);
    this.lives.moveTo(0.955, SKY_Y);
    this.combo.moveTo(0.5, COMBO_Y);
    this.comboName.moveTo(0.5, COMBO_Y + 0.068);
    this.comboName.write(comboName, 0.04, PEARL);
    const heart = pieces.paint('heart', 0.09, 0.09, (context) =>
      paintShapes(context, [[BRICK_COLOURS.red, HEART]], 0.0042, 2),
    );
    addSprites(this.container, heart, 1)[0]!.position.set(0.875 * side, SKY_Y * side);
  }

  draw(tally: Tally, { elapsedMs, calm }: Frame & { readonly calm: boolean }): void {
    const { points, lives, combo } = tally;
    if (points !== this.shown?.points) this.points.write(grouped(points), 0.1, AMBER);
    this.lives.write(String(lives), 0.1, lives > 1 ? PEARL : BRICK_COLOURS.red);
    this.popMs = !calm && combo > (this.shown?.combo ?? combo) ? POP_MS : Math.max(0, this.popMs - elapsedMs);
    this.shown = tally;

    // In a pause, the panel stands here.
    this.combo.sprite.visible = this.comboName.sprite.visible = combo >= LEAST_COMBO && elapsedMs > 0;
    if (!this.combo.sprite.visible) return;
    const heat = Math.min(1, combo / HOTTEST_COMBO);
    this.combo.write(`×${combo}`, 0.14, mix(AMBER, BRICK_COLOURS.red, heat));
    this.combo.sprite.scale.set(1 + (0.15 * this.popMs) / POP_MS);
    this.combo.sprite.alpha = this.comboName.sprite.alpha = 0.62 + 0.2 * heat;
  }

  destroy(): void {
    for (const label of [this.points, this.lives, this.combo, this.comboName]) label.destroy();
  }
}
