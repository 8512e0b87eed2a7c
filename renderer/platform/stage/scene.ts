import { type Application, Container, Graphics } from 'pixi.js';
import { Clock } from '../../../games/core/clock';
import type { Playthrough } from '../../../games/core/playthrough';
import { onCanvasReset } from '../../../games/drawing/resets';
import type { View } from '../../../games/drawing/view';
import { logFault } from '../faults';
import { reportFault } from '../navigation/toasts';
import { goHome } from '../navigation/places';
import { playfieldPixelRatio } from '../scale';
import { elementOf, onRendererChange } from './stage';

/** The scene stops after drawing has failed for this many frames in a row. */
const MOST_FAILED_FRAMES = 10;

/** One view and the playthroughs that it draws, the one to follow first. */
export interface Pane {
  readonly view: View;
  readonly runners: Playthrough[];
}

/** Steps playthroughs on one clock and draws their panes side by side. It asks for frames only while it runs. */
export class Scene {
  readonly clock = new Clock();
  /** While false, the picture moves but the rules wait. */
  stepping = true;
  private readonly root = new Container();
  private readonly frame = { timeMs: 0, elapsedMs: 0, fraction: 0 };
  private readonly listeners = new Set<() => void>();
  private readonly playthroughs: Playthrough[];
  private running = false;
  private mounted = false;
  private frameRequested = false;
  private lastFrameAt: number | undefined;
  private failedFrames = 0;

  /** `others` are stepped too, whether or not a pane draws them. */
  constructor(
    private readonly app: Application,
    private readonly panes: readonly Pane[],
    others: readonly Playthrough[] = [],
  ) {
    this.playthroughs = [...new Set([...panes.flatMap((pane) => pane.runners), ...others])];
    for (const { view } of panes) this.root.addChild(new Container({ children: [view.container] }));
  }

  /** Takes over the stage and shows it in `element`. Returns how to give it up. */
  mount(element: HTMLElement): () => void {
    const { app } = this;
    const observer = new ResizeObserver(([entry]) => {
      const { inlineSize, blockSize } = entry!.devicePixelContentBoxSize[0]!;
      if (inlineSize > 0 && blockSize > 0) this.guard(() => this.layOut(inlineSize, blockSize));
    });
    const stopRepainting = onCanvasReset(() => {
      if (this.mounted) this.guard(() => this.layOut(app.canvas.width, app.canvas.height));
    });
    element.append(elementOf(app));
    app.stage.removeChildren();
    app.stage.addChild(this.root);
    // A screen's first frame and a view's first painting are both long, so they do not share a frame.
    let start = requestAnimationFrame(() => {
      start = requestAnimationFrame(() => observer.observe(element, { box: 'device-pixel-content-box' }));
    });
    const stopRedrawing = onRendererChange(this.redraw);
    return () => {
      this.mounted = false;
      cancelAnimationFrame(start);
      observer.disconnect();
      stopRepainting();
      stopRedrawing();
      this.root.removeFromParent();
      if (elementOf(app).parentElement !== element) return;
      elementOf(app).remove();
      // Frees its pixels, and keeps them out of the next scene.
      app.renderer.resize(1, 1);
    };
  }

  /** Calls `listener` after each frame, while its events are still there. Returns how to stop. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  setRunning(running: boolean): void {
    if (running !== this.running) this.lastFrameAt = undefined;
    this.running = running;
    this.redraw();
  }

  /** Plays ticks at once, whether or not the scene is running. */
  advance(ticks: number): void {
    for (const playthrough of this.playthroughs) {
      for (let tick = 0; tick < ticks; tick++) playthrough.step();
    }
  }

  readonly redraw = (): void => {
    if (!this.mounted || this.frameRequested) return;
    this.frameRequested = true;
    requestAnimationFrame(this.onFrame);
  };

  destroy(): void {
    this.mounted = false;
    for (const { view } of this.panes) view.destroy();
    this.root.destroy({ children: true });
  }

  private layOut(width: number, height: number): void {
    this.app.renderer.resize(width, height);
    const paneWidth = Math.floor(width / this.panes.length);
    this.panes.forEach(({ view }, index) => {
      const holder = this.root.children[index]!;
      holder.x = index * paneWidth;
      if (this.panes.length > 1) {
        const mask = holder.mask instanceof Graphics ? holder.mask : holder.addChild(new Graphics());
        holder.mask = mask.clear().rect(0, 0, paneWidth, height).fill(0xffffff);
      }
      view.resize({ width: paneWidth, height, pixelRatio: playfieldPixelRatio() });
    });
    // Resizing cleared the canvas, and waiting for the next frame would show that.
    if (this.mounted) this.draw(0);
    this.mounted = true;
    this.redraw();
  }

  private readonly onFrame = (now: number): void => {
    this.frameRequested = false;
    if (!this.mounted) return;
    const elapsedMs = this.running ? now - (this.lastFrameAt ?? now) : 0;
    this.lastFrameAt = now;
    this.guard(() => {
      if (this.running && this.stepping) this.advance(this.clock.ticksFor(elapsedMs));
      this.draw(elapsedMs);
    });
    if (this.running) this.redraw();
  };

  private draw(elapsedMs: number): void {
    this.frame.timeMs += elapsedMs;
    this.frame.elapsedMs = elapsedMs;
    try {
      this.paint();
      this.failedFrames = 0;
    } catch (error) {
      if (++this.failedFrames >= MOST_FAILED_FRAMES) throw error;
      if (this.failedFrames === 1) logFault(error);
      this.redraw();
    }
    for (const listener of this.listeners) listener();
    for (const playthrough of this.playthroughs) playthrough.events.length = 0;
  }

  private paint(): void {
    for (const { view, runners } of this.panes) {
      // A playthrough that did not step is not interpolated, or it would jitter between two ticks.
      const standsStill = this.panes.length > 1 && runners.every(({ hasEnded, onHold }) => hasEnded || onHold);
      this.frame.fraction = standsStill ? 1 : this.clock.fraction;
      view.draw(runners, this.frame);
    }
    this.app.renderer.render({ container: this.app.stage, clear: !this.panes.every(({ view }) => view.isOpaque) });
  }

  /** An error inside a game ends the scene, not the app. The run can be continued from the launcher. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.mounted = false;
      reportFault(error);
      goHome();
    }
  }
}
