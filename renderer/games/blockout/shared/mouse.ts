import { clamp } from '../../../../games/core/numbers';
import { type FieldShape, layOut } from '../../../../games/blockout/shared/view/layout';

/** The Esc that ends a pointer lock may also arrive as a key, which would undo the pause that it caused. */
const ESCAPE_ECHO_MS = 250;
/** Chromium refuses a new lock for 1.25 s after Esc has ended one. */
const LOCK_RETRY_MS = 1300;

export interface MouseListener {
  /** `by` is a share of the field's width. */
  moved(by: number): void;
  /** A pointer that cannot be locked is at `x`, which runs across the field from 0 to 1. */
  pointed(x: number): void;
  leftClicked(): void;
  rightClicked(): void;
  /** The lock was taken away, or a pointer that could not be locked left the window. */
  escaped(): void;
}

/** The mouse on the stage. In play it is locked, so that it cannot get lost; where that is refused, it is only watched. */
export class Mouse {
  private readonly listening = new AbortController();
  private lockDenied = false;
  private captured = false;
  private locked = false;
  private escapedAt = -Infinity;
  private retry: number | undefined;

  constructor(
    private readonly stage: HTMLElement,
    private readonly listener: MouseListener,
    /** The part of the stage that holds the field, where that is not all of it. */
    private readonly pane: { readonly current: HTMLElement | null },
    private readonly shape: FieldShape,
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
    this.lockDenied = false;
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
    this.retry = window.setTimeout(
      () => void this.stage.requestPointerLock().catch(() => (this.lockDenied = true)),
      LOCK_RETRY_MS,
    );
  }

  private onMove({ clientX, movementX }: MouseEvent): void {
    if (!this.captured || movementX === 0) return;
    const box = (this.pane.current ?? this.stage).getBoundingClientRect();
    const { side, span } = layOut(box.width, box.height, this.shape);
    const width = side * span;
    if (this.lockDenied) this.listener.pointed(clamp(0.5 + (clientX - box.left - box.width / 2) / width, 0, 1));
    else this.listener.moved(movementX / width);
  }

  private onButton(event: MouseEvent): void {
    const onControl = event.target instanceof Element && event.target.closest('button, [data-controls]') !== null;
    if (event.button === 2) this.listener.rightClicked();
    else if (event.button === 0 && !onControl) this.onLeftButton(event);
    else return;
    // The click must not take the focus from the panel that it opens.
    event.preventDefault();
  }

  /** The second half of a double click would undo the first. */
  private onLeftButton({ detail }: MouseEvent): void {
    if (detail < 2) this.listener.leftClicked();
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
