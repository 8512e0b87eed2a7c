import { awaitsChoice, choiceInput, LAUNCH } from '../../../../games/blockout/rules/v2/rules';
import type {
  Boss,
  ExpeditionEvent,
  ExpeditionLevel,
  ExpeditionState,
} from '../../../../games/blockout/rules/v2/state';
import type { Find } from '../../../../games/blockout/tools/finds';
import { ask } from '../../../data/ipc';
import type { Action } from '../../../input/actions';
import { BlockoutController, type BlockoutRun, PLAIN_PAUSE } from '../controller';
import { listVariables } from './variables';

export type ExpeditionRun = BlockoutRun<ExpeditionState, ExpeditionEvent>;

function collect(...finds: Find[]): void {
  void ask('blockout.collect', { finds });
}

/** A choice is made in a pause, so that thinking adds no ticks to the run, and is the first input after it. */
export class ExpeditionController extends BlockoutController<ExpeditionState, ExpeditionEvent> {
  private launching = false;
  private answer: number | null = null;
  private bossMet: Boss | null = null;

  constructor(run: ExpeditionRun) {
    super(run, listVariables);
  }

  override next(level: ExpeditionLevel, state: ExpeditionState): number {
    const input = this.answer ?? super.next(level, state) | (this.launching ? LAUNCH : 0);
    this.answer = null;
    this.launching = false;
    return input;
  }

  /** The pad's lower button is `run`. */
  override press(action: Action): void {
    if (action === 'up' || action === 'run') this.launching = true;
    super.press(action);
  }

  override releaseAll(): void {
    this.launching = false;
    super.releaseAll();
  }

  awaitsAnswer(): boolean {
    return this.answer === null && awaitsChoice(this.run.playthrough.state);
  }

  choose(place: number): void {
    if (!this.awaitsAnswer()) return;
    this.answer = choiceInput(place);
    this.run.controls.resume();
  }

  /** In a choice, this leads from the variables back to the cards. */
  override resume(): void {
    if (this.awaitsAnswer()) this.details.setState(PLAIN_PAUSE);
    super.resume();
  }

  override afterFrame(): void {
    super.afterFrame();
    const { playthrough, controls } = this.run;
    const { boss, offer } = playthrough.state;
    if (boss && boss !== this.bossMet) collect(`met ${boss.kind}`);
    this.bossMet = boss;
    for (const event of playthrough.events) {
      if (event.type === 'boss-beaten') collect(`beaten ${event.kind}`);
      // Only now, so that a card is still marked as new when the player comes back to the choice.
      if (event.type === 'upgraded') collect(`taken ${event.upgrade}`, ...offer.map((id) => `offered ${id}` as const));
    }
    if (this.awaitsAnswer() && !controls.isPaused()) controls.pause();
  }

  /** It never pauses: a click that came just too late for a held ball would stop the game. */
  protected override clickInPlay(): void {
    this.launching = true;
  }
}
