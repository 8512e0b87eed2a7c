import { createStore } from 'zustand';
import { clamp } from '../../../../games/core/numbers';

/** A question accepts an answer only after this long with no press, so a key mashed in play picks no card. */
export const QUIET_MS = 450;
/** The highlight moves one card each time the stick tilts this far. */
const STICK_THRESHOLD = 0.5;
/** How far the mouse moves from one card to the next, as a share of the field's width. */
const CARD_WIDTH = 0.2;

export interface Mark {
  readonly cards: number;
  readonly place: number;
  readonly ready: boolean;
}

/** Chooses a card in a match with the paddle's own controls, since the focus belongs to neither side. */
export class Picker {
  readonly pick = createStore<Mark | null>(() => null);
  private quietMs = 0;
  private lean = 0;
  private slid = 0;

  /** Call each frame that a question is asked. The mark begins at the place `first`. */
  ask(cards: number, first: number, elapsedMs: number): void {
    const pick = this.pick.getState();
    if (!pick) {
      this.quietMs = this.slid = 0;
      return this.pick.setState({ cards, place: first, ready: false }, true);
    }
    this.quietMs += elapsedMs;
    if (!pick.ready && this.quietMs >= QUIET_MS) this.pick.setState({ ...pick, ready: true }, true);
  }

  move(by: number): void {
    const pick = this.pick.getState();
    if (pick?.ready) this.pick.setState({ ...pick, place: clamp(pick.place + by, 0, pick.cards - 1) }, true);
  }

  tilt(x: number): void {
    const lean = Math.abs(x) < STICK_THRESHOLD ? 0 : Math.sign(x);
    if (lean !== this.lean) this.move(lean);
    this.lean = lean;
  }

  slide(by: number): void {
    this.slid += by;
    const cards = Math.trunc(this.slid / CARD_WIDTH);
    if (cards === 0) return;
    this.slid = 0;
    this.move(cards);
  }

  /** Closes the question and returns the highlighted card's index, or null if it is too soon. */
  take(): number | null {
    const pick = this.pick.getState();
    this.quietMs = 0;
    if (!pick?.ready) return null;
    this.pick.setState(null, true);
    return pick.place;
  }
}
