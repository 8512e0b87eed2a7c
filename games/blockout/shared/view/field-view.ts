import { Container } from 'pixi.js';
import type { Runner } from '../../../core/playthrough';
import { canvasResets } from '../../../drawing/resets';
import type { Frame, View, Viewport, ViewServices } from '../../../drawing/view';
import type { Arena } from './arena';
import { type Layout, layOut, SQUARE } from './layout';
import type { Pointer } from './pointer-marks';

/** The view of either mode. It draws the first runner only: a ghost in Blockout is only a score on the HUD. */
export abstract class FieldView<Level, State, Event> implements View<Level, State, Event> {
  readonly container = new Container();
  readonly pointer: Pointer = { guides: false, x: null, push: 0 };
  private arena: Arena<Level, State, Event> | null = null;
  private resets = 0;

  constructor(
    protected readonly services: ViewServices,
    private readonly shape = SQUARE,
  ) {}

  resize({ width, height }: Viewport): void {
    const fits = this.arena?.layout.width === width && this.arena.layout.height === height;
    if (fits && this.resets === canvasResets()) return;
    this.resets = canvasResets();
    this.arena?.destroy();
    this.arena = this.createArena(layOut(width, height, this.shape));
    this.container.addChild(this.arena.container);
  }

  draw(runners: readonly Runner<Level, State, Event>[], frame: Frame): void {
    const runner = runners[0];
    if (!runner) return;
    for (const event of runner.events) this.play(event, frame.timeMs);
    this.arena?.draw(runner, frame, this.pointer, this.services.reducedMotion());
  }

  destroy(): void {
    this.arena?.destroy();
    this.arena = null;
    this.container.destroy();
  }

  protected abstract createArena(layout: Layout): Arena<Level, State, Event>;

  protected abstract play(event: Event, timeMs: number): void;
}
