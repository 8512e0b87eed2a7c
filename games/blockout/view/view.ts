import { Container } from 'pixi.js';
import type { Frame, View, Viewport, ViewServices } from '../../drawing/view';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../rules/state';
import { layOut } from './layout';
import type { Pointer } from './pointer-marks';
import { type BlockoutRunner, type BlockoutTexts, Scene } from './scene';
import { playEvent } from './sounds';

/** Draws the first runner only: a ghost in Blockout is a figure on the HUD. */
export class BlockoutView implements View<BlockoutLevel, BlockoutState, BlockoutEvent> {
  readonly container = new Container();
  readonly pointer: Pointer = { guides: false, x: null, push: 0 };
  private scene: Scene | null = null;

  constructor(
    private readonly services: ViewServices,
    private readonly texts: BlockoutTexts,
  ) {}

  resize({ width, height }: Viewport): void {
    if (this.scene?.layout.width === width && this.scene.layout.height === height) return;
    this.scene?.destroy();
    this.scene = new Scene(layOut(width, height), this.texts);
    this.container.addChild(this.scene.container);
  }

  draw(runners: readonly BlockoutRunner[], frame: Frame): void {
    const runner = runners[0];
    if (!runner) return;
    for (const event of runner.events) playEvent(this.services, event);
    this.scene?.draw(runner, frame, this.pointer, this.services.reducedMotion());
  }

  destroy(): void {
    this.scene?.destroy();
    this.scene = null;
    this.container.destroy();
  }
}
