import { clamp } from '../../../games/core/numbers';
import { layOut } from '../../../games/blockout/view/layout';

/** The Esc that ends a pointer lock may also arrive as a key, which would undo the pause that it caused. */
const ESCAPE_ECHO_MS = 250;
/** Chromium refuses a new lock for 1.25 s after Esc has ended one. */
const LOCK_RETRY_MS = 1300;

export interface MouseListener {
  /** `x` runs across the field from 0 to 1. */
  moved(x: number): void;
  leftClicked(): void;
  rightClicked(): void;
  /** The lock was taken away, or a pointer that could not be locked left the window. */
  escaped(): void;
}

/** The mouse on the stage. In play it is locked, so that it cannot get lost; where that is refused, it is only watched. */
export class Mouse {
  private readonly listening = new AbortController();
  private x = 0.5;
  private captured = false;
  private locked = false;
  private escapedAt = -Infinity;
  private retry: number | undefined;

  constructor(
    private readonly stage: HTMLElement,
    private readonly listener: MouseListener,
  ) {
    const { signal } = this.listening;
    window.addEventListener('mousemove', (event) => this.onMove(event), { signal });
    stage.addEventListener('mousedown', (event) => this.onButton(event), { signal });
    stage.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    document.addEventListener('pointerlockchange', () => this.onLockChange(), { signal });
    document.documentElement.addEventListener('mouseleave', () => this.onLeave(), { signal });
    window.addEventListener('keydown', (event) => this.onKey(event), { signal, capture: true });
  }

  capture(): void {
    this.captured = true;
    // A pointer beside the field would send the paddle off at top speed.
    if (this.x === 0 || this.x === 1) this.x = 0.5;
    // Without the lock, the pointer's own position steers.
    this.stage.requestPointerLock().catch(() => this.lockLater());
  }

  free(): void {
    this.captured = this.locked = false;
    window.clearTimeout(this.retry);
    if (document.pointerLockElement === this.stage) document.exitPointerLock();
  }

  destroy(): void {
    this.free();
    this.listening.abort();
  }

  private lockLater(): void {
    window.clearTimeout(this.retry);
    if (!this.captured) return;
    this.retry = window.setTimeout(() => void this.stage.requestPointerLock().catch(() => undefined), LOCK_RETRY_MS);
  }

  private onMove({ clientX, movementX }: MouseEvent): void {
    const box = this.stage.getBoundingClientRect();
    const { left, side } = layOut(box.width, box.height);
    const x = clamp(document.pointerLockElement ? this.x + movementX / side : (clientX - box.left - left) / side, 0, 1);
    const moved = x !== this.x || movementX !== 0;
    this.x = x;
    if (this.captured && moved) this.listener.moved(x);
  }

  private onButton(event: MouseEvent): void {
    const onControl = event.target instanceof Element && event.target.closest('button, [data-controls]') !== null;
    if (event.button === 2) this.listener.rightClicked();
    else if (event.button === 0 && !onControl) this.listener.leftClicked();
    else return;
    // The panel that opens has put the focus where it belongs.
    event.preventDefault();
  }

  private onLockChange(): void {
    const wasLocked = this.locked;
    this.locked = document.pointerLockElement === this.stage;
    if (!this.captured) this.free();
    else if (wasLocked && !this.locked) {
      this.escapedAt = performance.now();
      this.listener.escaped();
    }
  }

  private onLeave(): void {
    if (this.captured && !document.pointerLockElement) this.listener.escaped();
  }

  private onKey(event: KeyboardEvent): void {
    if (event.code === 'Escape' && performance.now() - this.escapedAt < ESCAPE_ECHO_MS) event.preventDefault();
  }
}
