import { Container } from 'pixi.js';
import type { Frame, View, Viewport, ViewServices } from '../../drawing/view';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../rules/v1/state';
import { layOut } from './layout';
import type { Pointer } from './pointer-marks';
import { type BlockoutRunner, type BlockoutTexts, Playfield } from './playfield';
import { playEvent } from './sounds';

/** Draws the first runner only: a ghost in Blockout is a figure on the HUD. */
export class BlockoutView implements View<BlockoutLevel, BlockoutState, BlockoutEvent> {
  readonly container = new Container();
  readonly pointer: Pointer = { guides: false, x: null, push: 0 };
  private playfield: Playfield | null = null;

  constructor(
    private readonly services: ViewServices,
    private readonly texts: BlockoutTexts,
  ) {}

  resize({ width, height }: Viewport): void {
    if (this.playfield?.layout.width === width && this.playfield.layout.height === height) return;
    this.playfield?.destroy();
    this.playfield = new Playfield(layOut(width, height), this.texts);
    this.container.addChild(this.playfield.container);
  }

  draw(runners: readonly BlockoutRunner[], frame: Frame): void {
    const runner = runners[0];
    if (!runner) return;
    for (const event of runner.events) playEvent(this.services, event);
    this.playfield?.draw(runner, frame, this.pointer, this.services.reducedMotion());
  }

  destroy(): void {
    this.playfield?.destroy();
    this.playfield = null;
    this.container.destroy();
  }
}
